import { type ComponentType, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { OPAQUE } from './behaviour';
import { type IslandName, type Running, running } from './hydrate-island';

/** The island keeps its own root, so that nothing typed or confirmed in it is lost. The app gives it props. */
function Adopted({
  id,
  island: { container, root },
  children,
}: {
  id: string;
  island: Running;
  children: ReactNode;
}): ReactNode {
  const slot = useRef<HTMLDivElement>(null);
  const [focused] = useState(document.activeElement as HTMLElement);
  useLayoutEffect(() => {
    running.delete(id);
    // React draws the page anew if a translator or an extension has touched its markup.
    if (container.parentElement !== slot.current) {
      slot.current?.append(container);
      if (container.contains(focused)) focused.focus({ preventScroll: true });
    }
    return () => queueMicrotask(() => root.unmount());
  }, [id, container, root, focused]);
  useLayoutEffect(() => root.render(children), [root, children]);
  return <div ref={slot} className="contents" {...OPAQUE} />;
}

/** `props` must survive JSON. */
export function Island<Props extends object>({
  name,
  instance,
  component: Component,
  props,
}: {
  name: IslandName;
  /** Tells apart several of one name. */
  instance?: string;
  component: ComponentType<Props>;
  props: Props;
}): ReactNode {
  const id = instance ? `${name}-${instance}` : name;
  const [island] = useState(running.get(id));
  const content = <Component {...props} />;
  if (island) {
    return (
      <Adopted id={id} island={island}>
        {content}
      </Adopted>
    );
  }
  return (
    <div className="contents">
      <div
        className="contents"
        data-island={id}
        data-props={import.meta.env.SSR ? JSON.stringify(props) : undefined}
      >
        {content}
      </div>
    </div>
  );
}

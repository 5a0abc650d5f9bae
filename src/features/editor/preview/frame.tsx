import { type ReactNode, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';

interface FrameProps {
  title: string;
  /** The page's own width. It is scaled down to fit. */
  width: number;
  /** Without one, the page is as tall as the room that it has. */
  height?: number;
  body: HTMLElement | undefined;
  onBody: (body: HTMLElement) => void;
  children: ReactNode;
}

/** Draws its children in a window of their own, so that they take its width for the screen's. */
export function Frame({ title, width, height, body, onBody, children }: FrameProps): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    observer.observe(room.current!);
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(1, size.width / width, height ? size.height / height : 1) || 1;

  function takeOver({ contentDocument: inner }: HTMLIFrameElement): void {
    if (!inner) return;
    const styles = [...document.querySelectorAll('head style:not(#theme), [data-panel]')];
    inner.head.append(...styles.map((style) => style.cloneNode(true)));
    inner.body.replaceChildren();
    onBody(inner.body);
  }

  return (
    <div ref={room} className="relative overflow-clip rounded-b-2xl bg-line">
      <iframe
        title={title}
        src="/preview.html"
        style={{
          width,
          height: height ?? size.height / scale,
          scale,
          left: (size.width - width * scale) / 2,
        }}
        className="absolute top-0 max-w-none origin-top-left bg-page"
        onLoad={({ currentTarget }) => takeOver(currentTarget)}
      />
      {body && createPortal(children, body)}
    </div>
  );
}

import type { ReactNode } from 'react';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import type { Worked } from '@/domain/pipeline/work';
import { useMayContact } from '../rights/use-opt-out';

interface ContactLinkProps {
  person: Pick<Worked, 'work'>;
  /** A chat's address, which opens in another tab, or a `tel:` or `mailto:`. */
  href: string;
  onOpen?: () => void;
  className?: string;
  children: ReactNode;
}

/** A link that reaches a person. For one who has opted out it is a button, so that no way of opening it skips the warning. */
export function ContactLink({ person, href, onOpen, ...look }: ContactLinkProps): ReactNode {
  const mayContact = useMayContact(person);
  const target = href.startsWith('https:') ? '_blank' : '_self';
  if (!isOptedOut(person)) {
    const { children, className } = look;
    return (
      <a href={href} target={target} rel="noreferrer" onClick={onOpen} className={className}>
        {children}
      </a>
    );
  }

  async function warnAndOpen(): Promise<void> {
    if (!(await mayContact())) return;
    window.open(href, target, target === '_blank' ? 'noreferrer' : undefined);
    onOpen?.();
  }
  return <button type="button" onClick={warnAndOpen} {...look} />;
}

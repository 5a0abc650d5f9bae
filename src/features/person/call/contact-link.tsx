import type { ReactNode } from 'react';
import type { Contactable } from '@/domain/pipeline/contact-warnings';
import { confirm } from '@/ui/confirm';
import { useContactQuestion } from '../rights/use-opt-out';

interface ContactLinkProps {
  person: Contactable;
  /** A chat's address, which opens in another tab, or a `tel:` or `mailto:`. */
  href: string;
  onOpen?: () => void;
  className?: string;
  children: ReactNode;
}

/** A link that reaches a person. Where there is an opt-out to warn of, it is a button, so that no way of opening it skips the warning. */
export function ContactLink({ person, href, onOpen, ...look }: ContactLinkProps): ReactNode {
  const question = useContactQuestion(person);
  const target = href.startsWith('https:') ? '_blank' : '_self';
  if (!question) {
    const { children, className } = look;
    return (
      <a href={href} target={target} rel="noreferrer" onClick={onOpen} className={className}>
        {children}
      </a>
    );
  }

  const warnAndOpen = async (): Promise<void> => {
    if (!(await confirm(question))) return;
    window.open(href, target, target === '_blank' ? 'noreferrer' : undefined);
    onOpen?.();
  };
  return <button type="button" onClick={warnAndOpen} {...look} />;
}

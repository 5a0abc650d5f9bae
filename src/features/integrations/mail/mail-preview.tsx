import { type ReactNode, useEffect, useRef } from 'react';
import type { Messages } from '@/domain/language';
import { brandOf, type Documents } from '@/domain/mail/brand';
import { contentOf, type Mail } from '@/domain/mail/content';
import { asHtml } from '@/domain/mail/layout';
import type { MailText, Template } from '@/domain/mail/templates';
import { useMe } from '@/store/account/signed-in';
import { useStoredDocuments } from '@/store/documents/use-document';
import { useToday } from '@/store/use-today';
import { useMessages } from '@/ui/language';

const messages = {
  title: { pt: 'Prévia, com dados de exemplo', en: 'Preview, with sample details' },
} satisfies Messages;

function sampleOf(template: Template, member: string, today: string): Mail {
  const at = `${today}T14:00-03:00`;
  const args = {
    token: 'exemplo',
    code: '123456',
    version: 'COF de exemplo',
    sha256: '0123456789abcdef'.repeat(4),
    at,
    id: '',
    sequence: 0,
    starts: at,
    ends: at,
    place: 'Rua do Exemplo, 100',
    author: member,
  };
  const unsubscribe = template === 'invitation' ? null : 'exemplo';
  return { template, args, name: 'Maria', consultant: member, unsubscribe };
}

/** A `srcdoc` would reload the frame at each key, and Chrome drops a change that is made while it loads. */
function draw(frame: HTMLIFrameElement | null, page: string): void {
  const root = frame?.contentDocument?.documentElement;
  if (!root) return;
  root.innerHTML = page;
  fit(frame);
}

/** The frame is as tall as the mail, so that none of it is hidden. */
function fit(frame: HTMLIFrameElement): void {
  const height = frame.contentDocument?.documentElement.offsetHeight;
  if (height) frame.style.height = `${height + 1}px`;
}

/** A mail as the sender would write it, by the sender's own code. */
export function MailPreview({ template, text }: { template: Template; text: MailText }): ReactNode {
  const t = useMessages(messages);
  const site = location.origin;
  const brand = brandOf(useStoredDocuments() as Documents, site);
  const { name } = useMe();
  const content = contentOf(sampleOf(template, name, useToday()), {
    brand,
    site,
    texts: { [template]: text },
  });
  // The frame allows no script and no new window, so a link in it leads nowhere.
  const page = asHtml(content, brand).replace('<head>', '<head><base target="_blank">');
  const frame = useRef<HTMLIFrameElement>(null);
  useEffect(() => draw(frame.current, page), [page]);
  useEffect(() => {
    const refit = (): unknown => frame.current && fit(frame.current);
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, []);
  return (
    <figure className="overflow-clip rounded-xl border">
      <figcaption className="border-b px-4 py-2.5 text-sm">
        <span className="block text-xs text-muted">{t.title}</span>{' '}
        <span className="block truncate font-semibold text-heading">{content.subject}</span>
      </figcaption>
      <iframe
        ref={frame}
        title={t.title}
        sandbox="allow-same-origin"
        onLoad={({ currentTarget }) => draw(currentTarget, page)}
        className="block h-120 w-full"
      />
    </figure>
  );
}

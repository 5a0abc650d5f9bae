import { dequal } from 'dequal';
import { Monitor, Smartphone } from 'lucide-react';
import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { bookingForm } from '@/domain/site/content/booking-form';
import { contactForm } from '@/domain/site/content/contact-form';
import { events } from '@/domain/site/content/events';
import { measurement, seal, siteFrame } from '@/domain/site/content/site-frame';
import { colors, typography } from '@/domain/site/content/styles';
import { kioskWording, menuWording } from '@/domain/site/content/wording';
import { findField, readClick } from '@/domain/site/editing/find-field';
import { readFrom } from '@/domain/site/fields/document';
import { extraParts, holds, type Part, partsOfSection } from '@/domain/site/pages/parts';
import { SECTION_TYPES } from '@/domain/site/pages/section-types';
import { shownSections } from '@/domain/site/pages/sections';
import { themeCss } from '@/domain/site/theme';
import { Documents, useDocument } from '@/store/documents/use-document';
import { IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { useEditor } from '../editing/use-editor';
import { useGoToField } from '../editing/use-go-to-field';
import { Frame } from './frame';
import { messages } from './messages';
import { type Subject, SubjectView } from './subject';
import { useClicks } from './use-clicks';

const SIZES = {
  page: { phone: { width: 375 }, desktop: { width: 1280 } },
  poster: { phone: { width: 820, height: 1180 }, desktop: { width: 1180, height: 820 } },
};

/** The header does not follow this window's scrolling, so it stays at the page's top. */
const STYLE = `[data-site] > header { position: absolute; background: none; box-shadow: none }
[data-site] > aside [aria-live] { visibility: hidden }
a::after, button::after { pointer-events: none }
:is(h1, h2, h3, p, dt, dd, td, th, label, blockquote, img, svg:has(use), a, button):hover { outline: 2px dashed var(--accent); cursor: pointer }`;

export function Preview({
  subject,
  startsWide,
}: {
  subject: Subject;
  startsWide: boolean;
}): ReactNode {
  const t = useMessages(messages);
  const draw = use(SubjectView);
  const editor = useEditor();
  const { documents, focus } = editor;
  const goToField = useGoToField(editor);
  const { page, poster, at: selector } = subject;
  const [size, setSize] = useState<'phone' | 'desktop'>(startsWide ? 'desktop' : 'phone');
  // Each key makes the subject anew, and an equal one need not be drawn again.
  const [steady, setSteady] = useState(subject);
  if (!dequal(steady, subject)) setSteady(subject);
  const view = useMemo(() => draw(steady), [draw, steady]);
  const [body, setBody] = useState<HTMLElement>();
  // No other company's script runs in the panel.
  const shown = useMemo(
    () => ({ ...documents, [seal.key]: seal.defaults, [measurement.key]: measurement.defaults }),
    [documents],
  );
  // A half-typed colour leaves the saved one: only checked values reach a style.
  const theme = themeCss(
    readFrom(shown, { ...colors, defaults: useDocument(colors) }),
    readFrom(shown, typography),
  );

  const sections = page && !poster ? shownSections(shown, page) : [];
  const forms = [contactForm, bookingForm].map((definition) => ({ definition }));
  const partsAt = (at: number): Part[] => {
    const section = sections[at];
    if (!page || !section)
      return (poster ? [kioskWording] : [menuWording, siteFrame]).map((definition) => ({
        definition,
      }));
    const asked = page.campaign ? extraParts(page).slice(0, 1) : forms.slice(page.event ? 1 : 0);
    return [
      ...partsOfSection(section, page),
      ...(SECTION_TYPES[section.type].role === 'form' ? asked : []),
    ];
  };

  const focused = sections.findIndex((_, at) => partsAt(at).some((part) => holds(part, focus)));
  useEffect(
    () => void body?.ownerDocument.defaultView?.scrollTo({ top: 0, behavior: 'instant' }),
    [body, page?.id],
  );
  useEffect(() => {
    const target = selector
      ? body?.querySelector(selector)
      : body?.querySelector('main')?.children[focused];
    if (!body || !target) return;
    // `scrollIntoView` would move the panel too.
    const top =
      target.getBoundingClientRect().top -
      body.getBoundingClientRect().top -
      (selector === 'form' ? 120 : 0);
    body.ownerDocument.defaultView?.scrollTo({ top, behavior: 'instant' });
  }, [body, focused, page?.id, size, selector]);

  useClicks(body, (target) => {
    const at = [...(body?.querySelector('main')?.children ?? [])].findIndex((child) =>
      child.contains(target),
    );
    const nearest = partsAt(at < 0 ? at : Math.min(at, sections.length - 1));
    const entry = page?.event
      ? { definition: events, item: page.event.id }
      : page?.listed && { definition: page.listed.list, item: page.listed.item.id };
    const place = findField(shown, readClick(target), entry ? [...nearest, entry] : nearest) ?? {
      key: nearest[0]!.definition.key,
    };
    goToField(place);
  });

  return (
    <section
      aria-label={t.preview}
      className="sticky top-22 grid h-[calc(100dvh-18rem)] min-h-80 grid-cols-1 grid-rows-[auto_1fr] rounded-2xl border bg-page shadow-card min-[1180px]:h-[calc(100dvh-12rem)]"
    >
      <div className="flex items-center gap-1 py-1 pr-1 pl-4 text-sm">
        <p className="mr-auto min-w-0 truncate text-muted">{t.hint}</p>
        {(['phone', 'desktop'] as const).map((option) => (
          <IconButton
            key={option}
            label={poster ? t[option === 'phone' ? 'upright' : 'lying'] : t[option]}
            icon={option === 'phone' ? Smartphone : Monitor}
            aria-pressed={size === option}
            className="aria-pressed:bg-brand-soft aria-pressed:text-brand-strong"
            onClick={() => setSize(option)}
          />
        ))}
      </div>
      <Frame
        title={t.preview}
        {...SIZES[poster ? 'poster' : 'page'][size]}
        body={body}
        onBody={setBody}
      >
        <style>{theme + STYLE}</style>
        <Documents shown={shown}>{view}</Documents>
      </Frame>
    </section>
  );
}

import { FileText, Inbox, LayoutTemplate, TextCursorInput } from 'lucide-react';
import type { ReactNode } from 'react';
import { LOCALES, type Messages } from '@/domain/language';
import { contactForm } from '@/domain/site/content/contact-form';
import { documentsOf } from '@/domain/site/content/registry';
import { useDocument, useStoredDocuments } from '@/store/documents/use-document';
import { useDownloaded } from '@/store/sync-status';
import { useLanguage, useMessages } from '@/ui/language';

const messages = {
  label: { pt: 'Números', en: 'Figures' },
  pages: { pt: 'Total de páginas', en: 'Total Pages' },
  sections: { pt: 'Seções de conteúdo', en: 'Content Sections' },
  fields: { pt: 'Campos do formulário', en: 'Form Fields' },
  submissions: { pt: 'Submissões de formulário (pessoas)', en: 'Form Submissions (people)' },
} satisfies Messages;

export function Counters({
  pages,
  submissions,
}: {
  pages: number;
  submissions?: number;
}): ReactNode {
  const t = useMessages(messages);
  const locale = LOCALES[useLanguage()];
  const fields = useDocument(contactForm).fields.filter(({ enabled }) => enabled).length;
  const sections = documentsOf(useStoredDocuments()).filter(({ key }) =>
    /^content\/(?!wording).*(?<!layout|search|form)$/.test(key),
  ).length;
  const downloaded = useDownloaded();
  const known = downloaded && downloaded !== 'none' ? submissions : undefined;
  const counters = [
    { label: t.pages, icon: FileText, value: pages },
    { label: t.sections, icon: LayoutTemplate, value: sections },
    { label: t.fields, icon: TextCursorInput, value: fields },
    { label: t.submissions, icon: Inbox, value: known, atLeast: downloaded === 'part' },
  ];
  return (
    <ul aria-label={t.label} className="grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-4">
      {counters.map(({ label, icon: Icon, value, atLeast }) => (
        <li
          key={label}
          className="flex flex-col justify-between gap-3 rounded-2xl border bg-page p-4 shadow-card sm:p-5"
        >
          <p className="text-sm font-medium text-muted">{label}</p>
          <p className="flex items-center justify-between gap-2 font-heading text-3xl font-bold tracking-tight text-heading tabular-nums">
            {value?.toLocaleString(locale) ?? '–'}
            {atLeast && '+'}
            <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-brand-soft text-brand-strong max-sm:hidden">
              <Icon aria-hidden className="size-5" />
            </span>
          </p>
        </li>
      ))}
    </ul>
  );
}

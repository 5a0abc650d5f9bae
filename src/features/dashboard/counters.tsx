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
  submissions: { pt: 'Leads recebidos', en: 'Form Submissions' },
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
    { label: t.pages, value: pages },
    { label: t.sections, value: sections },
    { label: t.fields, value: fields },
    { label: t.submissions, value: known, atLeast: downloaded === 'part' },
  ];
  return (
    <ul
      aria-label={t.label}
      className="grid grid-cols-2 gap-px overflow-clip rounded-2xl border bg-line shadow-card md:grid-cols-4"
    >
      {counters.map(({ label, value, atLeast }) => (
        <li key={label} className="flex flex-col justify-between bg-page px-4 py-2.5 sm:px-5">
          <p className="text-xs text-muted">{label}</p>
          <p className="font-heading text-lg font-bold text-heading tabular-nums">
            {value?.toLocaleString(locale) ?? '–'}
            {atLeast && '+'}
          </p>
        </li>
      ))}
    </ul>
  );
}

import { type ReactNode, useState } from 'react';
import type { Messages } from '@/domain/language';
import { bookingForm } from '@/domain/site/content/booking-form';
import { confirmation } from '@/domain/site/content/confirmation';
import { contactForm } from '@/domain/site/content/contact-form';
import { optionWording } from '@/domain/site/content/wording';
import type { EditorLink } from '@/domain/site/editor-link';
import { HOME } from '@/domain/site/pages/pages';
import { useLanguage, useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { Tabs } from '@/ui/tabs';
import { fairPage } from '../content/content-tabs';
import { EditorForm } from '../editing/editor-form';
import { useNewEditor } from '../editing/use-editor';
import { useFollowLink } from '../editing/use-follow-link';
import { PartCard } from '../fields/part-fields';

const messages = {
  title: { pt: 'Gerenciamento de formulários', en: 'Forms Management' },
  about: {
    pt: 'O que o formulário pergunta, o que responde e para onde envia.',
    en: 'What the form asks, what it answers and where it sends.',
  },
  fields: { pt: 'Campos do formulário', en: 'Form Fields' },
  settings: { pt: 'Configurações do formulário', en: 'Form Settings' },
  save: { pt: 'Salvar configurações do formulário', en: 'Save Form Settings' },
  saved: { pt: 'Formulário salvo', en: 'Form saved' },
  failed: {
    title: { pt: 'Erro ao salvar', en: 'Error saving' },
    description: {
      pt: 'Ocorreu um problema ao salvar as configurações do formulário.',
      en: 'There was a problem saving the form settings.',
    },
  },
} satisfies Messages;

const FORMS = [contactForm, bookingForm];

interface FormsScreenProps {
  link: EditorLink;
  submissions: ReactNode;
}

export function FormsScreen({ link, submissions }: FormsScreenProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const editor = useNewEditor('/admin/forms');
  const [chosen, setChosen] = useState<string>(contactForm.key);
  const wanted = FORMS.find(({ key }) => key === editor.goal?.key)?.key;
  if (wanted && wanted !== chosen) setChosen(wanted);
  const form = chosen === bookingForm.key ? bookingForm : contactForm;
  useFollowLink(editor, { ...link, doc: link.doc ?? (link.field && contactForm.key) });

  const tabs = FORMS.map(({ key, title }) => ({ value: key, label: title[language] }));
  return (
    <>
      <PageHeader title={t.title} description={t.about} />
      <EditorForm
        editor={editor}
        texts={t}
        subject={{ page: form === bookingForm ? fairPage(editor.documents) : HOME, at: 'form' }}
        onOpened={(changes) => setChosen(FORMS.find(({ key }) => key in changes)?.key ?? chosen)}
        around={(panes) => (
          <Tabs label={t.title} tabs={tabs} value={chosen} onChange={setChosen}>
            {panes}
          </Tabs>
        )}
      >
        <PartCard
          key={form.key}
          definition={form}
          title={t.fields}
          names={/^(fields|questions)$/}
        />
        <PartCard
          key={`${form.key} settings`}
          definition={form}
          title={t.settings}
          names={/^(?!fields|questions)/}
        />
        <PartCard definition={confirmation} />
        <PartCard definition={optionWording} />
      </EditorForm>
      {submissions && <div className="mt-8">{submissions}</div>}
    </>
  );
}

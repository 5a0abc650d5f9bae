import type { ReactNode } from 'react';
import type { Messages } from '@/domain/language';
import { confirmation } from '@/domain/site/content/confirmation';
import { contactForm } from '@/domain/site/content/contact-form';
import { optionWording } from '@/domain/site/content/wording';
import type { EditorLink } from '@/domain/site/editor-link';
import { HOME } from '@/domain/site/pages/pages';
import { useLanguage, useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { Tabs } from '@/ui/tabs';
import { EditorForm } from '../editing/editor-form';
import { useNewEditor } from '../editing/use-editor';
import { useFollowLink } from '../editing/use-follow-link';
import { PartCard } from '../fields/part-fields';
import { PartList } from '../fields/part-list';

const messages = {
  title: { pt: 'Gerenciamento de formulários', en: 'Forms Management' },
  about: {
    pt: 'O que o formulário pergunta, o que responde e para onde envia.',
    en: 'What the form asks, what it answers and where it sends.',
  },
  fields: { pt: 'Campos do formulário', en: 'Form Fields' },
  elsewhere: {
    pt: 'O formulário do estande e o de agendamento ficam em Feiras.',
    en: "The stand's form and the booking form are under Fairs.",
  },
  wording: { pt: 'Outros textos', en: 'Other texts' },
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

interface FormsScreenProps {
  link: EditorLink;
  submissions: ReactNode;
}

export function FormsScreen({ link, submissions }: FormsScreenProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const editor = useNewEditor('/admin/forms');
  useFollowLink(editor, link);

  const tabs = [{ value: contactForm.key, label: contactForm.title[language] }];
  return (
    <>
      <PageHeader title={t.title} description={t.about} />
      <EditorForm
        editor={editor}
        texts={t}
        subject={{ page: HOME, at: 'form' }}
        around={(panes) => (
          <Tabs label={t.title} tabs={tabs} value={contactForm.key} onChange={() => undefined}>
            {panes}
          </Tabs>
        )}
      >
        <PartCard
          definition={contactForm}
          title={t.fields}
          description={t.elsewhere}
          names={/^(fields|questions)$/}
        />
        <PartCard definition={contactForm} title={t.settings} names={/^(?!fields|questions)/} />
        <PartList title={t.wording} documents={[confirmation, optionWording]} />
      </EditorForm>
      {submissions && <div className="mt-8">{submissions}</div>}
    </>
  );
}

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { contactForm } from '@/domain/content/contact-form';
import { catalogue, useLanguage } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { Tabs } from '@/ui/tabs';
import { EditorForm } from '../draft/editor-form';
import { useNewEditor } from '../draft/use-editor';
import { useFollowLink } from '../draft/use-follow-link';
import { DocumentCard } from '../fields/document-card';

const messages = catalogue({
  pt: {
    title: 'Gerenciamento de formulários',
    about: 'O que o formulário pergunta, o que responde e para onde envia.',
    fields: 'Campos do formulário',
    settings: 'Configurações do formulário',
    save: 'Salvar configurações do formulário',
    saved: 'Formulário salvo',
    failed: {
      title: 'Erro ao salvar',
      description: 'Ocorreu um problema ao salvar as configurações do formulário.',
    },
  },
  en: {
    title: 'Forms Management',
    about: 'What the form asks, what it answers and where it sends.',
    fields: 'Form Fields',
    settings: 'Form Settings',
    save: 'Save Form Settings',
    saved: 'Form saved',
    failed: {
      title: 'Error saving',
      description: 'There was a problem saving the form settings.',
    },
  },
});

const SETTINGS = Object.keys(contactForm.fields).filter((name) => name !== 'fields');

interface FormsScreenProps {
  /** The path of a field to go to. */
  field?: string;
  submissions: ReactNode;
}

export function FormsScreen({ field, submissions }: FormsScreenProps): ReactNode {
  const language = useLanguage();
  const t = messages[language];
  const editor = useNewEditor([contactForm]);
  useFollowLink(editor, field ? contactForm : undefined, field);
  const tab = { value: 'contact', label: contactForm.title[language] };
  return (
    <div className="@container">
      <PageHeader title={t.title} description={t.about} />
      <Tabs label={t.title} tabs={[tab]} value={tab.value}>
        <div
          className={clsx(
            'grid grid-cols-1 items-start gap-6',
            submissions && '@4xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]',
          )}
        >
          <EditorForm editor={editor} texts={t}>
            <div className="grid grid-cols-1 gap-6">
              <DocumentCard
                definition={contactForm}
                part={{ title: t.fields, names: ['fields'] }}
              />
              <DocumentCard
                definition={contactForm}
                part={{ title: t.settings, names: SETTINGS }}
              />
            </div>
          </EditorForm>
          {submissions}
        </div>
      </Tabs>
    </div>
  );
}

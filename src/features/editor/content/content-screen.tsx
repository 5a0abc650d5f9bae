import { CircleAlert, ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { events } from '@/domain/content/events';
import { useDocument } from '@/store/documents/use-document';
import { Button, buttonClass } from '@/ui/button';
import { useLanguage } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { Tabs } from '@/ui/tabs';
import { EditorForm } from '../draft/editor-form';
import { useNewEditor } from '../draft/use-editor';
import { useFollowLink } from '../draft/use-follow-link';
import { DocumentCard } from '../fields/document-card';
import { ContentSearch } from './content-search';
import { CONTENT_DOCUMENTS, CONTENT_TABS, documentsOf, FIRST_TAB, tabOf } from './content-tabs';
import { LoadFailure } from './load-failure';
import { messages } from './messages';

/** The address: a tab to start on, or a document and perhaps one of its fields to go to. */
export interface ContentLink {
  tab?: string;
  doc?: string;
  field?: string;
}

interface ContentScreenProps {
  link: ContentLink;
  onTab: (tab: string) => void;
}

export function ContentScreen({ link, onTab }: ContentScreenProps): ReactNode {
  const language = useLanguage();
  const t = messages[language];
  const editor = useNewEditor(CONTENT_DOCUMENTS);
  const [chosen, setChosen] = useState(link.doc ? tabOf(link.doc).value : link.tab);
  const wanted = editor.goal && tabOf(editor.goal.key).value;
  if (wanted && wanted !== chosen) setChosen(wanted);
  const tab = CONTENT_TABS.find(({ value }) => value === chosen) ?? FIRST_TAB;
  const documents = documentsOf(tab);
  const latestEvent = useDocument(events).items.at(-1);

  const linked = CONTENT_DOCUMENTS.find(({ key }) => key === link.doc);
  useFollowLink(editor, linked, link.field);

  function mark(value: string): ReactNode {
    const inTab = (key: string): boolean => tabOf(key).value === value;
    if (editor.problems.some(({ key }) => inTab(key))) {
      return (
        <CircleAlert role="img" aria-label={t.invalid} className="size-4 text-danger-strong" />
      );
    }
    return (
      editor.changed.some(inTab) && (
        <span role="img" aria-label={t.unsaved} className="size-2 rounded-full bg-warning-strong" />
      )
    );
  }

  return (
    <>
      <PageHeader
        title={t.title}
        description={t.about}
        actions={
          <a
            href={tab.page || `/${latestEvent?.slug ?? ''}`}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({ variant: 'secondary' })}
          >
            <ExternalLink aria-hidden className="size-4.5" />
            {t.view}
          </a>
        }
      />
      <LoadFailure />
      <ContentSearch editor={editor} />
      <EditorForm editor={editor} texts={t}>
        <Tabs
          look="pills"
          label={t.tabs}
          value={tab.value}
          tabs={CONTENT_TABS.map(({ value, label }) => ({
            value,
            label: (
              <span className="flex items-center gap-1.5">
                {label[language]}
                {mark(value)}
              </span>
            ),
          }))}
          onChange={(value) => {
            setChosen(value);
            onTab(value);
          }}
        >
          <div className="@container">
            <div className="grid grid-cols-1 items-start gap-6 @4xl:grid-cols-[minmax(0,1fr)_14rem]">
              <div className="grid grid-cols-1 gap-6">
                {documents.map((definition) => (
                  <DocumentCard key={definition.key} definition={definition} />
                ))}
              </div>
              {documents.length > 1 && (
                <nav aria-label={t.sections} className="sticky top-24 hidden @4xl:grid">
                  <p className="px-4 pb-1 text-xs font-semibold tracking-wide text-muted uppercase">
                    {t.sections}
                  </p>
                  {documents.map(({ key, title }) => (
                    <Button
                      key={key}
                      variant="ghost"
                      className="justify-start! text-left! font-medium! hover:bg-brand-soft!"
                      onClick={() => editor.goTo({ key })}
                    >
                      {title[language]}
                    </Button>
                  ))}
                </nav>
              )}
            </div>
          </div>
        </Tabs>
      </EditorForm>
    </>
  );
}

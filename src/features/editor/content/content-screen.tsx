import { ExternalLink } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { appIcons } from '@/domain/site/content/brand';
import { changedPlaces, laidOver } from '@/domain/site/editing/changes';
import type { EditorLink } from '@/domain/site/editor-link';
import { HOME, pagesOf } from '@/domain/site/pages/pages';
import type { Changes } from '@/domain/sync/drafts';
import { useStoredDocuments } from '@/store/documents/use-document';
import { buttonClass } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { Tabs } from '@/ui/tabs';
import { IconsCard } from '../brand/icons-card';
import { EditorForm } from '../editing/editor-form';
import { TabLabel } from '../editing/tab-label';
import { useNewEditor } from '../editing/use-editor';
import { useFollowLink } from '../editing/use-follow-link';
import { PartCard } from '../fields/part-fields';
import { PartList } from '../fields/part-list';
import { PageFields } from '../pages/page-fields';
import { PageList } from '../pages/page-list';
import { ContentSearch } from './content-search';
import { contentTabs, subjectOf, tabOf } from './content-tabs';
import { LoadFailure } from './load-failure';
import { messages } from './messages';

interface ContentScreenProps {
  link: EditorLink;
  onTab: (tab: string) => void;
}

export function ContentScreen({ link, onTab }: ContentScreenProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const editor = useNewEditor('/admin/content');
  const { documents, goal } = editor;
  const tabs = useMemo(() => contentTabs(documents), [documents]);
  const [chosen, setChosen] = useState(link.tab);
  const [lastPage, setLastPage] = useState(HOME.id);
  const current = tabs.find(({ value }) => value === chosen) ?? tabs[0]!;
  const tab = (goal && tabOf(tabs, goal, current)) || current;
  if (tab !== current) setChosen(tab.value);
  if (tab.page && tab.page.id !== lastPage) setLastPage(tab.page.id);
  useFollowLink(editor, link);

  const subject = subjectOf(documents, tab, lastPage, editor.focus);
  const stored = useStoredDocuments();
  const published = pagesOf(stored).find(
    ({ id, text }) => id === subject.page?.id && text === subject.page.text,
  );

  const remember = useEffectEvent((value?: string) => value && value !== link.tab && onTab(value));
  useEffect(() => void remember(chosen), [chosen]);

  /** A draft may bring a page that has no tab yet. */
  function showChanges(changes: Changes): void {
    const withChanges = contentTabs(laidOver(stored, changes));
    const found = changedPlaces(changes).flatMap((place) => tabOf(withChanges, place) ?? []);
    setChosen((found.find(({ value }) => value === tab.value) ?? found[0] ?? tab).value);
  }

  const buttonsOf = (places: { key: string; path?: string }[]): (string | undefined)[] =>
    places.map((place) => tabOf(tabs, place, tab)).map((found) => found?.under ?? found?.value);
  const [invalid, unsaved] = [buttonsOf(editor.problems), buttonsOf(changedPlaces(editor.changes))];
  const buttons = tabs
    .filter(({ under }) => !under)
    .map(({ value, label }) => ({
      value,
      label: (
        <TabLabel invalid={invalid.includes(value)} unsaved={unsaved.includes(value)}>
          {label[language]}
        </TabLabel>
      ),
    }));

  return (
    <>
      <PageHeader
        title={t.title}
        description={t.about}
        actions={
          published &&
          !published.hidden && (
            <a
              href={published.path}
              target="_blank"
              rel="noreferrer"
              className={buttonClass({ variant: 'secondary' })}
            >
              <ExternalLink aria-hidden className="size-4.5" />
              {t.view}
            </a>
          )
        }
      />
      <LoadFailure />
      <ContentSearch editor={editor} />
      <EditorForm
        editor={editor}
        texts={t}
        subject={subject}
        onOpened={showChanges}
        around={(panes) => (
          <Tabs
            look="pills"
            label={t.tabs}
            value={tab.under ?? tab.value}
            tabs={buttons}
            onChange={setChosen}
          >
            {panes}
          </Tabs>
        )}
      >
        {tab.lists.map((list) => (
          <PageList key={list.key} list={list} onOpen={setChosen} />
        ))}
        {tab.cards.map((definition) =>
          definition === appIcons ? (
            <IconsCard key={definition.key} />
          ) : (
            <PartCard key={definition.key} definition={definition} />
          ),
        )}
        {tab.folded.map(({ title, documents: rows }) => (
          <PartList key={title.en} title={title[language]} documents={rows} />
        ))}
        {tab.page && (
          <PageFields
            key={tab.value}
            page={tab.page}
            back={tabs.find(({ value }) => value === tab.under)}
            onOpen={setChosen}
          />
        )}
      </EditorForm>
    </>
  );
}

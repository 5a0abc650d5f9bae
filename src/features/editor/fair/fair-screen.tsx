import { Plus, Store } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { bookingForm } from '@/domain/site/content/booking-form';
import { events, type FairEvent } from '@/domain/site/content/events';
import { eventWording, kioskWording } from '@/domain/site/content/wording';
import { changedPlaces } from '@/domain/site/editing/changes';
import type { EditorLink } from '@/domain/site/editor-link';
import { nearestFair } from '@/domain/site/events';
import { itemsOf } from '@/domain/site/fields/entries';
import type { Place } from '@/domain/site/pages/parts';
import { useDocument } from '@/store/documents/use-document';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { Select } from '@/ui/controls';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { Tabs } from '@/ui/tabs';
import { notify } from '@/ui/toast';
import { EditorForm } from '../editing/editor-form';
import { TabLabel } from '../editing/tab-label';
import { useNewEditor } from '../editing/use-editor';
import { useFollowLink } from '../editing/use-follow-link';
import { blankItem } from '../fields/control';
import { messages as listMessages } from '../fields/list-messages';
import { PartList } from '../fields/part-list';
import { SectionList } from '../pages/section-list';
import { FairCard } from './fair-card';
import { FAIR_TABS, fairOf, type FairTab, subjectOf, tabOf } from './fair-tabs';
import { messages } from './messages';
import { StandFormCard } from './stand-form-card';

interface FairScreenProps {
  link: EditorLink;
  onLink: (link: EditorLink) => void;
  /** What has happened at a fair, which other features know. It gets no fair if the site has none. */
  overview: (fair: FairEvent | undefined) => ReactNode;
}

/** Everything about one fair. All fairs share one editor, so looking at another loses no typing. */
export function FairScreen({ link, onLink, overview }: FairScreenProps): ReactNode {
  const t = useMessages(messages);
  const { full } = useMessages(listMessages);
  const editor = useNewEditor('/admin/stand');
  const saved = useDocument(events).items;
  const nearest = nearestFair(saved, useToday());
  const fairs = itemsOf(editor.valuesOf(events).items) as FairEvent[];
  const [chosen, setChosen] = useState(link.fair);
  const [tab, setTab] = useState(FAIR_TABS.find((value) => value === link.tab) ?? 'overview');
  const fair =
    fairs.find(({ id }) => id === chosen) ??
    fairs.find(({ id }) => id === nearest?.id) ??
    fairs.at(-1);

  function show(place: Place | undefined): void {
    if (!place) return;
    const id = fairOf(place);
    if (id && id !== chosen) setChosen(id);
    if (tabOf(place) !== tab) setTab(tabOf(place));
  }
  show(editor.goal);
  // New dates could make another fair the nearest, so the one being edited stays chosen.
  if (!chosen && fair && editor.isUnsaved) setChosen(fair.id);
  useFollowLink(editor, link);
  const remember = useEffectEvent((id: string | undefined, shown: FairTab) => {
    if (id !== link.fair || shown !== (link.tab ?? 'overview')) onLink({ fair: id, tab: shown });
  });
  useEffect(() => remember(chosen, tab), [chosen, tab]);

  function add(item: FairEvent): void {
    const { maxItems = Infinity } = events.fields.items;
    if (fairs.length >= maxItems) return notify({ tone: 'danger', title: full(maxItems) });
    editor.change(events, 'items', [...fairs, item]);
    editor.goTo({ key: events.key, path: `items.${item.id}.name` });
  }

  const [invalid, unsaved] = [editor.problems.map(tabOf), changedPlaces(editor.changes).map(tabOf)];
  const tabs = FAIR_TABS.map((value) => ({
    value,
    label: (
      <TabLabel invalid={invalid.includes(value)} unsaved={unsaved.includes(value)}>
        {t.tabs[value]}
      </TabLabel>
    ),
  }));
  const subject = subjectOf(editor.documents, fair?.id, tab, editor.focus);
  const published = saved.find(({ id }) => id === fair?.id);

  return (
    <>
      <PageHeader
        title={t.title}
        actions={
          <div className="flex gap-2">
            {fair && (
              <Select
                aria-label={t.fair}
                value={fair.id}
                className="min-w-0 sm:w-64"
                onChange={({ target }) => setChosen(target.value)}
              >
                {fairs.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name || t.unnamed}
                  </option>
                ))}
              </Select>
            )}
            <Button
              variant="secondary"
              icon={Plus}
              className="shrink-0"
              onClick={() => add(blankItem(events.fields.items) as FairEvent)}
            >
              {t.add}
            </Button>
          </div>
        }
      />
      <EditorForm
        editor={editor}
        texts={t}
        subject={tab === 'overview' ? undefined : subject}
        onOpened={(changes) => show(changedPlaces(changes)[0])}
        around={(panes) => (
          <Tabs look="pills" label={t.parts} tabs={tabs} value={tab} onChange={setTab}>
            {panes}
          </Tabs>
        )}
      >
        {tab === 'overview' &&
          (fair && !published ? (
            <EmptyState icon={Store} title={t.unpublished} description={t.unpublishedWhy} />
          ) : (
            overview(published)
          ))}
        {tab === 'settings' && (
          <>
            <FairCard fairs={fairs} fair={fair} published={published} onAdd={add} />
            <SectionList page={subject.page} />
            <PartList title={t.wording} description={t.shared} documents={[eventWording]} />
          </>
        )}
        {tab === 'forms' && (
          <>
            <StandFormCard />
            <PartList
              title={t.booking}
              description={t.shared}
              documents={[bookingForm, kioskWording]}
            />
          </>
        )}
      </EditorForm>
    </>
  );
}

import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JsonObject } from '@/domain/formats/json';
import { formatMoney } from '@/domain/formats/money';
import { campaigns } from '@/domain/site/content/campaigns';
import type { AnyDocument } from '@/domain/site/fields/document';
import { itemsOf } from '@/domain/site/fields/entries';
import { type Page, pagesOf } from '@/domain/site/pages/pages';
import { useStoredDocuments } from '@/store/documents/use-document';
import { Badge } from '@/ui/badge';
import { IconButton } from '@/ui/button';
import { Card } from '@/ui/card';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useEditor } from '../editing/use-editor';
import { useGoalRef, useProblem } from '../fields/control';
import { MoveButtons } from '../fields/move-buttons';
import { Contested, PartHistory } from '../fields/part-fields';
import { CopyButton } from './copy-button';
import { HideButton } from './hide-button';
import { messages } from './messages';

/** The models, the segments or the campaigns. Once published, only a campaign can be removed, because leads name their model. */
export function PageList({
  list,
  onOpen,
}: {
  list: AnyDocument;
  onOpen: (id: string) => void;
}): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const editor = useEditor();
  const place = { key: list.key, path: 'items' };
  const ref = useGoalRef(editor.goal?.path ? place : { key: list.key });
  const problem = useProblem(place, true);
  const items = itemsOf(editor.valuesOf(list).items);
  const pages = pagesOf(editor.documents).filter(({ listed }) => listed?.list === list);
  const change = (next: JsonObject[]): void => editor.change(list, 'items', next);
  const published = new Set(pagesOf(useStoredDocuments()).map(({ id }) => id));
  const isCampaigns = list === campaigns;

  /** Publishing asks about a page that visitors have. One that they never had is in no history. */
  async function remove(index: number, { id, name }: Page): Promise<void> {
    const question = {
      title: t.removeTitle(name),
      description: t.removeEffect,
      confirmLabel: t.remove,
      destructive: true,
    };
    if (published.has(id) || (await confirm(question))) change(items.toSpliced(index, 1));
  }

  return (
    <Card
      title={list.title[language]}
      description={isCampaigns ? t.campaignAbout : t.listAbout}
      actions={<PartHistory part={{ definition: list }} />}
    >
      <div
        ref={ref}
        tabIndex={-1}
        onFocusCapture={() => editor.setFocus(place)}
        className="grid scroll-mt-48 grid-cols-1 gap-3 outline-none"
      >
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Contested definition={list} name="items" />
        {isCampaigns && (
          <div>
            <CopyButton asCampaign onOpen={onOpen} />
          </div>
        )}
        <ol className="divide-y rounded-xl border empty:hidden">
          {items.map((item, index) => {
            const page = pages.find(({ listed }) => listed?.item.id === item.id);
            if (!page) return null;
            const { id, name, path, hidden, model, campaign } = page;
            return (
              <li key={id} className="flex flex-wrap items-center justify-end pr-1">
                <button
                  type="button"
                  onClick={() => onOpen(id)}
                  className="min-h-13 min-w-0 flex-1 basis-32 rounded-xl px-3 py-2 text-left text-sm hover:bg-brand-soft"
                >
                  <span className="flex flex-wrap items-center gap-x-2 font-semibold text-heading">
                    <span className="min-w-0">{name}</span> {hidden && <Badge>{t.hidden}</Badge>}
                  </span>
                  <span className="block truncate text-muted">
                    {model && !campaign && `${formatMoney(model.investment)} · `}
                    {path}
                  </span>
                </button>
                <HideButton
                  title={name}
                  hidden={hidden}
                  onChange={(next) => change(items.with(index, { ...item, hidden: next }))}
                />
                {(isCampaigns || !published.has(id)) && (
                  <IconButton
                    label={`${t.remove}: ${name}`}
                    icon={Trash2}
                    onClick={() => remove(index, page)}
                  />
                )}
                {!isCampaigns && (
                  <MoveButtons items={items} index={index} title={name} onChange={change} />
                )}
              </li>
            );
          })}
        </ol>
      </div>
    </Card>
  );
}

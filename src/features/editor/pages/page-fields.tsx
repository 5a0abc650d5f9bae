import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Message } from '@/domain/language';
import { itemsOf } from '@/domain/site/fields/entries';
import type { ListField } from '@/domain/site/fields/fields';
import type { Page } from '@/domain/site/pages/pages';
import { extraParts } from '@/domain/site/pages/parts';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useEditor } from '../editing/use-editor';
import { FieldGrid } from '../fields/field-grid';
import { Contested, PartCard } from '../fields/part-fields';
import { CampaignLink } from './campaign-link';
import { CopyButton } from './copy-button';
import { messages } from './messages';
import { SectionList } from './section-list';

/** The name, the address and the figures, which are stored in the list of its kind. */
function ListedFields({ list, item }: NonNullable<Page['listed']>): ReactNode {
  const editor = useEditor();
  const items = itemsOf(editor.valuesOf(list).items);
  const at = items.findIndex(({ id }) => id === item.id);
  return (
    <div className="grid grid-cols-1 gap-4">
      <FieldGrid
        fields={(list.fields.items as ListField).item}
        place={{ key: list.key, path: `items.${item.id}` }}
        values={items[at] ?? {}}
        onChange={(name, value) =>
          editor.change(list, 'items', items.with(at, { ...items[at], [name]: value }))
        }
      />
      <Contested definition={list} name="items" />
    </div>
  );
}

interface PageFieldsProps {
  page: Page;
  /** The tab that lists it. */
  back?: { value: string; label: Message };
  onOpen: (tab: string) => void;
}

/** Everything about one page. */
export function PageFields({ page, back, onOpen }: PageFieldsProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const base = page.campaign && (page.model ?? page.segment);
  return (
    <>
      <div className="-mb-2 flex flex-wrap items-center gap-2">
        {back && (
          <Button
            variant="ghost"
            icon={ArrowLeft}
            className="mr-auto px-2!"
            onClick={() => onOpen(back.value)}
          >
            {back.label[language]}
          </Button>
        )}
        {page.listed && !page.campaign && <CopyButton page={page} onOpen={onOpen} />}
        <CopyButton page={page} asCampaign onOpen={onOpen} />
      </div>
      {page.listed && (
        <Card title={page.name} description={page.path}>
          <ListedFields {...page.listed} />
        </Card>
      )}
      {base && (
        <Notice
          action={
            <Button variant="secondary" onClick={() => onOpen(page.campaign!.base)}>
              {t.open}
            </Button>
          }
        >
          {t.figuresOf(base.name)}
        </Notice>
      )}
      <SectionList page={page} />
      {extraParts(page).map((part) => (
        <PartCard key={part.definition.key} {...part} />
      ))}
      {page.campaign && <CampaignLink page={page} campaign={page.campaign} />}
    </>
  );
}

import { Plus, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useId, useRef } from 'react';
import { customName } from '@/domain/capture/custom-answers';
import type { Json, JsonObject } from '@/domain/formats/json';
import { editableFields, itemsOf, itemTitle } from '@/domain/site/fields/entries';
import { MAX_ITEMS } from '@/domain/site/fields/field-rules';
import type { ListField } from '@/domain/site/fields/fields';
import type { Place } from '@/domain/site/pages/parts';
import { Button, IconButton } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useEditor } from '../editing/use-editor';
import { blankItem, type ControlOf, isInside, useGoalRef, useProblem } from './control';
import { ListItem } from './list-item';
import { messages } from './list-messages';
import { MoveButtons } from './move-buttons';

type ListControlProps = ControlOf<ListField> & {
  /** Passed in to avoid an import cycle: that component renders lists too. */
  ItemFields: ComponentType<{
    fields: ListField['item'];
    place: Place;
    values: JsonObject;
    onChange: (name: string, value: Json) => void;
  }>;
};

export function ListControl({
  field,
  place,
  value,
  onChange,
  ItemFields,
}: ListControlProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { goTo } = useEditor();
  const labelId = useId();
  const addButton = useRef<HTMLButtonElement>(null);
  const ref = useGoalRef(place);
  const problem = useProblem(place, false);
  const items = itemsOf(value);
  const fields = editableFields(field.item);
  const real = items.filter(({ sample }) => sample !== true);
  const { minItems = 0, maxItems = MAX_ITEMS } = field;

  function add(): void {
    const item = blankItem(field);
    onChange([...items, item]);
    goTo({ key: place.key, path: `${place.path}.${item.id}.${fields[0]?.[0]}` });
  }

  function keepOnly(remaining: JsonObject[]): void {
    onChange(remaining);
    addButton.current?.focus({ preventScroll: true });
  }

  function actions(item: JsonObject, index: number, title: string): ReactNode {
    const others = items.toSpliced(index, 1);
    return (
      <>
        <MoveButtons items={items} index={index} title={title} onChange={onChange} />
        <IconButton
          label={`${t.remove}: ${title}`}
          icon={Trash2}
          disabled={items.length <= minItems}
          onClick={() => keepOnly(others)}
        />
      </>
    );
  }

  return (
    <div
      ref={ref}
      role="group"
      aria-labelledby={labelId}
      tabIndex={-1}
      className="grid grid-cols-1 gap-2 outline-none"
    >
      <p id={labelId} className="text-sm font-medium text-heading">
        {field.label[language]}
      </p>
      {field.hint && <p className="-mt-1 text-sm text-muted">{field.hint[language]}</p>}
      {problem && <Notice tone="danger">{problem}</Notice>}
      {items.length === 0 ? (
        <p className="rounded-xl border border-dashed p-4 text-sm text-muted">{t.empty}</p>
      ) : (
        <ol className="divide-y rounded-xl border">
          {items.map((item, index) => {
            const title = itemTitle(field, item, index)[language];
            const at = { key: place.key, path: `${place.path}.${item.id}` };
            return (
              <ListItem
                key={at.path}
                holds={(other) => isInside(other, at)}
                title={title}
                marks={fields
                  .filter(([name]) => item[name] === true)
                  .map(([, { label }]) => label[language])}
                actions={!field.fixed && actions(item, index, title)}
              >
                <ItemFields
                  fields={field.item}
                  place={at}
                  values={item}
                  onChange={(name, next) => onChange(items.with(index, { ...item, [name]: next }))}
                />
                {place.path === 'questions' && (
                  <p className="mt-4 text-sm text-muted">
                    {t.sentAs} <code>{customName(String(item.id))}</code>
                  </p>
                )}
              </ListItem>
            );
          })}
        </ol>
      )}
      {!field.fixed && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
          <Button
            ref={addButton}
            variant="secondary"
            icon={Plus}
            aria-label={`${t.add}: ${field.label[language]}`}
            disabled={items.length >= maxItems}
            onClick={add}
          >
            {t.add}
          </Button>
          {real.length < items.length && (
            <Button variant="ghost" icon={Trash2} onClick={() => keepOnly(real)}>
              {t.removeSamples}
            </Button>
          )}
          {items.length >= maxItems && t.full(maxItems)}
        </div>
      )}
    </div>
  );
}

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Json, JsonObject } from '@/domain/formats/json';
import { type EditableField, editableFields } from '@/domain/site/fields/entries';
import type { Fields } from '@/domain/site/fields/fields';
import type { Place } from '@/domain/site/pages/parts';
import { useMe } from '@/store/account/signed-in';
import { isStandChoice } from '../editing/screens';
import { useEditor } from '../editing/use-editor';
import { SelectControl, ToggleControl } from './choice-controls';
import type { ControlOf } from './control';
import { ListControl } from './list-control';
import { ColorControl, ImageControl, PdfControl } from './picked-controls';
import { TypedControl } from './typed-control';
import { WebhookFold } from './webhook-fold';
import { WebhookTest } from './webhook-test';

const ADMIN_ONLY = {
  pt: 'Só um administrador altera este campo.',
  en: 'Only an administrator changes this field.',
};

function OpenControl({ field, ...props }: ControlOf<EditableField>): ReactNode {
  const { role } = useMe();
  if (field.adminOnly && role !== 'admin') {
    return (
      <fieldset disabled className="min-w-0">
        <TypedControl field={{ kind: 'text', label: field.label, hint: ADMIN_ONLY }} {...props} />
      </fieldset>
    );
  }
  switch (field.kind) {
    case 'toggle':
      return <ToggleControl field={field} {...props} />;
    case 'font':
    case 'choice':
      return <SelectControl field={field} {...props} />;
    case 'color':
      return <ColorControl field={field} {...props} />;
    case 'image':
      return <ImageControl field={field} {...props} />;
    case 'list':
      return <ListControl field={field} {...props} ItemFields={FieldGrid} />;
    case 'link':
      if (field.takesPdf) return <PdfControl field={field} {...props} />;
      return (
        <>
          <TypedControl field={field} {...props} />
          {field.receives && (
            <WebhookTest
              key={String(props.value)}
              url={String(props.value)}
              form={field.receives}
            />
          )}
        </>
      );
    default:
      return <TypedControl field={field} {...props} />;
  }
}

function Control(props: ControlOf<EditableField>): ReactNode {
  const control = <OpenControl {...props} />;
  const isWebhook = props.field.kind === 'link' && props.field.receives;
  return isWebhook ? <WebhookFold {...props}>{control}</WebhookFold> : control;
}

/** Short values share a row. A text does so only when it is limited to a few words. */
function isWide(field: EditableField): boolean {
  if (field.kind === 'text') return (field.maxLength ?? Infinity) > 80;
  return ['longText', 'link', 'image', 'slug', 'list'].includes(field.kind);
}

export interface FieldGridProps {
  fields: Fields;
  /** The document or list item that holds the fields. */
  place: Place;
  values: JsonObject;
  onChange: (name: string, value: Json) => void;
  /** Shown under a field's control. */
  after?: (name: string) => ReactNode;
}

/** Draws any list of fields. */
export function FieldGrid({ fields, place, values, onChange, after }: FieldGridProps): ReactNode {
  const { setFocus } = useEditor();
  const placeOf = (name: string): Required<Place> => ({
    key: place.key,
    path: place.path ? `${place.path}.${name}` : name,
  });
  const entries = editableFields(fields).filter(
    ([name, { when = {} }]) =>
      !isStandChoice(placeOf(name)) &&
      Object.entries(when).every(([other, value]) => values[other] === value),
  );
  const oneRow = entries.length === 3 && !entries.some(([, field]) => isWide(field));
  return (
    <div className="@container">
      <div
        className={clsx(
          'grid grid-cols-1 gap-x-4 gap-y-5',
          oneRow ? '@md:grid-cols-3' : '@md:grid-cols-2',
        )}
      >
        {entries.map(([name, field]) => (
          <div
            key={name}
            onFocusCapture={() => setFocus(placeOf(name))}
            className={clsx(
              'grid grid-cols-1 gap-3',
              // A switch has no label above it, so it lines up with its neighbour's box.
              field.kind === 'toggle' ? 'content-end' : 'content-start',
              // The two ends of a range stay side by side.
              name.endsWith('Min') && 'col-start-1',
              isWide(field) && 'col-span-full',
            )}
          >
            <Control
              field={field}
              place={placeOf(name)}
              value={values[name] ?? null}
              onChange={(value) => onChange(name, value)}
            />
            {after?.(name)}
          </div>
        ))}
      </div>
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Json, JsonObject } from '@/domain/formats/json';
import { contactForm } from '@/domain/site/content/contact-form';
import { itemsOf } from '@/domain/site/fields/entries';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useEditor } from '../editing/use-editor';
import { SelectControl, ToggleControl } from '../fields/choice-controls';
import { type ControlOf, useGoalRef, useProblem } from '../fields/control';
import { Contested, PartHistory } from '../fields/part-fields';
import { messages } from './messages';

const { key, fields } = contactForm;

/** Which of the contact form's questions the tablets ask. */
export function StandFormCard(): ReactNode {
  const t = useMessages(messages);
  const editor = useEditor();
  const ref = useGoalRef({ key, path: 'fields' });
  const problem = useProblem({ key, path: 'fields' }, true);
  const values = editor.valuesOf(contactForm);

  /** The control for one choice, under the label of its question. */
  function propsOf<Field>(
    list: string,
    item: JsonObject,
    name: string,
    field: Field,
  ): ControlOf<Field> {
    const label = String(item.label);
    const changed = (value: Json): Json =>
      itemsOf(values[list]).map((other) => (other === item ? { ...item, [name]: value } : other));
    return {
      field: { ...field, label: { pt: label, en: label } },
      place: { key, path: `${list}.${item.id}.${name}` },
      value: item[name] ?? null,
      onChange: (value) => editor.change(contactForm, list, changed(value)),
    };
  }

  return (
    <Card
      title={t.standForm}
      description={t.standFormAbout}
      actions={<PartHistory part={{ definition: contactForm, names: /^(fields|questions)$/ }} />}
    >
      <div
        ref={ref}
        tabIndex={-1}
        onFocusCapture={() => editor.setFocus({ key })}
        className="@container grid grid-cols-1 gap-4 outline-none"
      >
        {problem && <Notice tone="danger">{problem}</Notice>}
        <div className="grid grid-cols-1 items-end gap-4 @md:grid-cols-2">
          {itemsOf(values.fields).map((item) => (
            <SelectControl
              key={String(item.id)}
              {...propsOf('fields', item, 'stand', fields.fields.item.stand)}
            />
          ))}
        </div>
        <Contested definition={contactForm} name="fields" />
        {itemsOf(values.questions).map((item) => (
          <ToggleControl
            key={String(item.id)}
            {...propsOf('questions', item, 'onStand', fields.questions.item.onStand)}
          />
        ))}
        <Contested definition={contactForm} name="questions" />
      </div>
    </Card>
  );
}

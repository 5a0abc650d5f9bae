import { type ReactNode, useId } from 'react';
import type { Message } from '@/domain/language';
import { iconField, type IconName } from '@/domain/site/content/icons';
import type { ChoiceField, FontField, ToggleField } from '@/domain/site/fields/fields';
import { FONT_STACKS } from '@/domain/site/fonts';
import { Select } from '@/ui/controls';
import { Field } from '@/ui/field';
import { ICONS, IconTile } from '@/ui/icon';
import { useLanguage } from '@/ui/language';
import { Switch } from '@/ui/switch';
import { type ControlOf, useGoalRef, useProblem } from './control';

const FONTS: Record<string, Message> = {
  ...Object.fromEntries(Object.keys(FONT_STACKS).map((name) => [name, { pt: name, en: name }])),
  'system-ui': { pt: 'Fonte do aparelho', en: "The device's font" },
};

export function SelectControl({
  field,
  place,
  value,
  onChange,
}: ControlOf<ChoiceField | FontField>): ReactNode {
  const language = useLanguage();
  const ref = useGoalRef(place);
  const problem = useProblem(place, true);
  return (
    <Field label={field.label[language]} hint={field.hint?.[language]} error={problem}>
      {(control) => (
        <div className="flex items-center gap-2">
          {field === iconField && <IconTile icon={ICONS[value as IconName]} />}
          <Select
            {...control}
            ref={ref}
            value={String(value)}
            className="flex-1"
            onChange={({ target }) => onChange(target.value)}
          >
            {Object.entries(field.kind === 'font' ? FONTS : field.options).map(
              ([option, label]) => (
                <option key={option} value={option}>
                  {label[language]}
                </option>
              ),
            )}
          </Select>
        </div>
      )}
    </Field>
  );
}

export function ToggleControl({
  field,
  place,
  value,
  onChange,
}: ControlOf<ToggleField>): ReactNode {
  const language = useLanguage();
  const ref = useGoalRef(place);
  const problem = useProblem(place, true);
  const note = problem ?? field.hint?.[language];
  const noteId = useId();
  return (
    <div>
      <Switch
        ref={ref}
        label={field.label[language]}
        checked={value === true}
        aria-describedby={note && noteId}
        onChange={({ target }) => onChange(target.checked)}
      />
      {note && (
        <p id={noteId} className={problem ? 'text-sm text-danger-strong' : 'text-sm text-muted'}>
          {note}
        </p>
      )}
    </div>
  );
}

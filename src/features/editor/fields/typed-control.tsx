import {
  type ChangeEvent,
  type ComponentProps,
  type FocusEvent,
  type ReactNode,
  useState,
} from 'react';
import type { Json } from '@/domain/formats/json';
import { formatMoney } from '@/domain/formats/money';
import type { NumberField, TextField } from '@/domain/site/fields/fields';
import { readTyped } from '@/domain/site/fields/typed-input';
import { Input, Textarea } from '@/ui/controls';
import { Field } from '@/ui/field';
import { useLanguage } from '@/ui/language';
import { type ControlOf, useGoalRef, useProblem } from './control';

type Typed = TextField | NumberField;
type Entry = HTMLInputElement | HTMLTextAreaElement;

const VERBATIM = { autoCapitalize: 'none', spellCheck: false };

/** Only dates and times use a native type: the others would hide or alter what was typed. */
const KEYBOARDS: Partial<Record<Typed['kind'], ComponentProps<'input'>>> = {
  link: { ...VERBATIM, inputMode: 'url', placeholder: 'https://' },
  image: { ...VERBATIM, inputMode: 'url', placeholder: 'https://' },
  email: { ...VERBATIM, inputMode: 'email' },
  color: VERBATIM,
  slug: VERBATIM,
  cnpj: { ...VERBATIM, placeholder: '00.000.000/0000-00' },
  googleTag: { ...VERBATIM, placeholder: 'G-' },
  metaPixel: { inputMode: 'numeric' },
  phone: { inputMode: 'tel' },
  money: { inputMode: 'decimal' },
  integer: { inputMode: 'numeric' },
  date: { type: 'date' },
  time: { type: 'time' },
};

function asText({ kind }: Typed, value: Json): string {
  if (typeof value !== 'number') return String(value ?? '');
  return kind === 'money' ? formatMoney(value) : value.toLocaleString('pt-BR');
}

type TypedControlProps = ControlOf<Typed> & {
  before?: ReactNode;
  after?: ReactNode;
  /** Shown in place of the input, for a value that is not meant to be read. */
  instead?: ReactNode;
};

/** Shows what is typed, letter for letter, while the editor gets the value that it means. */
export function TypedControl({
  field,
  place,
  value,
  onChange,
  before,
  after,
  instead,
}: TypedControlProps): ReactNode {
  const language = useLanguage();
  const [typed, setTyped] = useState<string>();
  const [visited, setVisited] = useState(false);
  const problem = useProblem(place, visited);
  const entry = {
    ref: useGoalRef(place),
    name: `${place.key}/${place.path}`,
    autoComplete: 'off',
    value: typed ?? asText(field, value),
    'aria-required': 'required' in field && field.required,
    onChange: ({ target }: ChangeEvent<Entry>) => {
      setTyped(target.value);
      onChange(readTyped(field, target.value));
    },
    onBlur: ({ target }: FocusEvent<Entry>) => {
      // Going to another window to copy something is not leaving the field.
      if (document.activeElement === target) return;
      setTyped(undefined);
      setVisited(true);
    },
  };
  return (
    <Field label={field.label[language]} hint={field.hint?.[language]} error={problem}>
      {(control) =>
        field.kind === 'longText' ? (
          <Textarea
            {...control}
            {...entry}
            className="field-sizing-content max-h-[60dvh] min-h-24"
          />
        ) : (
          <div className="flex items-center gap-2">
            {before}
            {instead ? (
              <output {...control} className="flex min-w-0 flex-1">
                {instead}
              </output>
            ) : (
              <Input {...KEYBOARDS[field.kind]} {...control} {...entry} />
            )}
            {after}
          </div>
        )
      }
    </Field>
  );
}

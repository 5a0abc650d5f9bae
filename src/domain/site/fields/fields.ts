import type { JsonObject } from '../../formats/json';
import type { Message } from '../../language';
import type { FontName } from '../fonts';

interface Labelled {
  readonly label: Message;
  readonly hint?: Message;
  /** A visitor's data could leave through it, so the database lets only an admin change it. */
  readonly adminOnly?: boolean;
  /** The editor shows it only when its neighbours have these values. */
  readonly when?: JsonObject;
}

type TextKind =
  | 'text'
  | 'longText'
  | 'link'
  | 'image'
  | 'email'
  | 'phone'
  | 'color'
  | 'slug'
  | 'cnpj'
  | 'googleTag'
  | 'metaPixel'
  | 'date'
  | 'time';

/** Stored as a string, which may be empty unless the field is required. */
export interface TextField extends Labelled {
  readonly kind: TextKind;
  readonly required?: boolean;
  readonly maxLength?: number;
  /** For a link that is a webhook: the form whose submissions it gets. */
  readonly receives?: 'contact' | 'scheduling';
  /** For a link that may be one of the library's PDFs. */
  readonly takesPdf?: boolean;
}

export interface NumberField extends Labelled {
  /** Money is in reais. */
  readonly kind: 'money' | 'integer';
  readonly min?: number;
  readonly max?: number;
}

export interface ToggleField extends Labelled {
  readonly kind: 'toggle';
  /** Whether it is on in a new item of a list. */
  readonly startsOn?: boolean;
}

export interface FontField extends Labelled {
  readonly kind: 'font';
}

export interface ChoiceField<Value extends string = string> extends Labelled {
  readonly kind: 'choice';
  readonly options: Readonly<Record<Value, Message>>;
}

/** Part of a list's item that code relies on. It is set when the item is made, and never edited. */
export interface ConstantField<Value = unknown> {
  readonly kind: 'constant';
  readonly type?: Value;
}

export interface ListField<Item extends Fields = Fields> extends Labelled {
  readonly kind: 'list';
  readonly item: Item;
  /** The items are the defaults', in their order: they can be edited, but not added or removed. */
  readonly fixed?: boolean;
  /** The default items are always there, but they can be moved and others added. */
  readonly keepsDefaults?: boolean;
  /** For items that have no text to be known by. */
  readonly titleOf?: (item: JsonObject) => Message | undefined;
  readonly minItems?: number;
  readonly maxItems?: number;
}

/** The closed set of field kinds: one editor draws them all. */
export type Field =
  | TextField
  | NumberField
  | ToggleField
  | FontField
  | ChoiceField
  | ConstantField
  | ListField;

export interface Fields {
  readonly [name: string]: Field;
}

/** Items carry an id, so that two people's changes to one list can be merged. */
export type ItemOf<Item extends Fields> = Omit<{ id: string }, keyof Item> & Values<Item>;

type ValueOf<F extends Field> =
  F extends ListField<infer Item>
    ? ItemOf<Item>[]
    : F extends ChoiceField<infer Value>
      ? Value
      : F extends ConstantField<infer Value>
        ? Value
        : F extends FontField
          ? FontName
          : F extends ToggleField
            ? boolean
            : F extends NumberField
              ? number
              : string;

export type Values<F extends Fields> = { -readonly [Name in keyof F]: ValueOf<F[Name]> };

function builder<F extends Field>(kind: F['kind']): (rest: Omit<F, 'kind'>) => F {
  return (rest) => ({ kind, ...rest }) as F;
}

/** One function for each kind of field, for describing a document. */
export const field = {
  text: builder<TextField>('text'),
  longText: builder<TextField>('longText'),
  link: builder<TextField>('link'),
  image: builder<TextField>('image'),
  email: builder<TextField>('email'),
  phone: builder<TextField>('phone'),
  color: builder<TextField>('color'),
  slug: builder<TextField>('slug'),
  cnpj: builder<TextField>('cnpj'),
  googleTag: builder<TextField>('googleTag'),
  metaPixel: builder<TextField>('metaPixel'),
  date: builder<TextField>('date'),
  time: builder<TextField>('time'),
  money: builder<NumberField>('money'),
  integer: builder<NumberField>('integer'),
  toggle: builder<ToggleField>('toggle'),
  font: builder<FontField>('font'),
  constant: <Value>(): ConstantField<Value> => ({ kind: 'constant' }),
  choice: <Value extends string>(rest: Omit<ChoiceField<Value>, 'kind'>): ChoiceField<Value> => ({
    kind: 'choice',
    ...rest,
  }),
  list: <Item extends Fields>(rest: Omit<ListField<Item>, 'kind'>): ListField<Item> => ({
    kind: 'list',
    ...rest,
  }),
};

import { isCnpj } from '../../formats/cnpj';
import { isSafeLink } from '../../formats/links';
import { countCharacters, isEmail } from '../../formats/text';
import { isDay } from '../../formats/time';
import { en, type Message, pt } from '../../language';
import { FONT_STACKS } from '../fonts';
import type { Field, ListField, NumberField, TextField } from './fields';

const MAX_LENGTH: Partial<Record<TextField['kind'], number>> = {
  longText: 20_000,
  link: 2000,
  image: 2000,
};
export const MAX_ITEMS = 200;
const MAX_NUMBER = 1_000_000_000;

const REQUIRED: Message = { pt: 'Preencha este campo.', en: 'Fill in this field.' };
const WRONG_TYPE: Message = { pt: 'Valor inválido.', en: 'Invalid value.' };
const LINK: Message = {
  pt: 'Use um endereço que comece com https:// ou um caminho do site, como /modelo-home.',
  en: 'Use an address that starts with https:// or a site path such as /modelo-home.',
};

const FORMATS: Partial<Record<TextField['kind'], [(text: string) => boolean, Message]>> = {
  link: [isSafeLink, LINK],
  image: [isSafeLink, LINK],
  email: [isEmail, { pt: 'Email inválido', en: 'Invalid e-mail address' }],
  phone: [
    (text) => /^\+?(?:[\s().-]*\d){10,15}$/.test(text),
    {
      pt: 'Informe o número com DDD, como (11) 98765-4321.',
      en: 'Give the number with its area code, such as (11) 98765-4321.',
    },
  ],
  color: [
    (text) => /^#[\da-f]{6}$/i.test(text),
    { pt: 'Use uma cor como #0ea5e9.', en: 'Use a colour such as #0ea5e9.' },
  ],
  slug: [
    (text) => /^[a-z\d]+(-[a-z\d]+)*$/.test(text),
    {
      pt: 'Use só letras minúsculas, números e hifens.',
      en: 'Use only lower-case letters, digits and hyphens.',
    },
  ],
  cnpj: [
    isCnpj,
    {
      pt: 'Este CNPJ não confere. Revise os 14 caracteres.',
      en: 'This CNPJ does not add up. Check its 14 characters.',
    },
  ],
  googleTag: [
    (text) => /^(GT?-[A-Z\d]{4,20}|AW-\d{4,20}\/[\w-]{4,40})$/.test(text),
    {
      pt: 'Informe o ID, como G-AB12CD34EF. No Google Ads, o ID e o rótulo da conversão, como AW-123456789/AbC-d1. O Tag Manager (GTM-) não é aceito.',
      en: "Give the ID, such as G-AB12CD34EF. For Google Ads, the ID and the conversion's label, such as AW-123456789/AbC-d1. Tag Manager (GTM-) is not accepted.",
    },
  ],
  metaPixel: [
    (text) => /^\d{10,20}$/.test(text),
    { pt: 'Informe só os números do ID do pixel.', en: "Give only the digits of the pixel's ID." },
  ],
  date: [isDay, { pt: 'Informe uma data válida.', en: 'Give a valid date.' }],
  time: [
    (text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text),
    { pt: 'Informe um horário como 13:00.', en: 'Give a time such as 13:00.' },
  ],
};

function textProblem(field: TextField, value: unknown): Message | undefined {
  if (typeof value !== 'string') return WRONG_TYPE;
  if (value === '') return field.required ? REQUIRED : undefined;
  const max = field.maxLength ?? MAX_LENGTH[field.kind] ?? 300;
  if (value.length > max && countCharacters(value) > max) {
    return { pt: `Use no máximo ${max} caracteres.`, en: `Use at most ${max} characters.` };
  }
  if (field.kind === 'image' && /^[^?#]*\.pdf$/i.test(value)) {
    return { pt: 'Use uma imagem, não um PDF.', en: 'Use a picture, not a PDF.' };
  }
  const format = FORMATS[field.kind];
  return format && !format[0](value) ? format[1] : undefined;
}

function numberProblem(field: NumberField, value: unknown): Message | undefined {
  if (field.kind === 'integer' && !Number.isInteger(value)) {
    return { pt: 'Use um número inteiro.', en: 'Use a whole number.' };
  }
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    return {
      pt: 'Informe um valor como R$ 14.997,00.',
      en: 'Give an amount such as R$ 14.997,00.',
    };
  }
  const { min = 0, max = MAX_NUMBER } = field;
  return value < min || value > max
    ? { pt: `Use um valor de ${min} a ${max}.`, en: `Use a value from ${min} to ${max}.` }
    : undefined;
}

function listProblem(field: ListField, value: unknown): Message | undefined {
  if (!Array.isArray(value)) return WRONG_TYPE;
  const { minItems = 0, maxItems = MAX_ITEMS } = field;
  if (value.length < minItems) {
    return {
      pt: `Adicione pelo menos ${pt(minItems, 'um item', '# itens')}.`,
      en: `Add at least ${en(minItems, 'one item', '# items')}.`,
    };
  }
  return value.length > maxItems
    ? {
        pt: `A lista aceita até ${maxItems} itens.`,
        en: `The list takes up to ${maxItems} items.`,
      }
    : undefined;
}

/** Why a value cannot be stored in a field, if it cannot. A list's items are checked one by one. */
export function fieldProblem(field: Field, value: unknown): Message | undefined {
  switch (field.kind) {
    case 'constant':
      return undefined;
    case 'toggle':
      return typeof value === 'boolean' ? undefined : WRONG_TYPE;
    case 'font':
    case 'choice': {
      const options = field.kind === 'font' ? FONT_STACKS : field.options;
      return typeof value === 'string' && Object.hasOwn(options, value) ? undefined : WRONG_TYPE;
    }
    case 'money':
    case 'integer':
      return numberProblem(field, value);
    case 'list':
      return listProblem(field, value);
    default:
      return textProblem(field, value);
  }
}

import type { JsonObject } from '../formats/json';
import { linesOf } from '../formats/words';
import type { CustomQuestion } from '../site/content/custom-questions';
import { plainOption, type Question } from './questions';

// A lead holds the answer as `custom_<id>` and the question's wording as `custom_<id>_label`, so the
// answer makes sense after the question has changed or gone.

export const CUSTOM_FIELD = /^custom_[a-z\d]{1,8}(_label)?$/;

export function customName(id: string): string {
  return `custom_${String(id)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .slice(-8)}`;
}

function questionOf({ id, label, type, required, options, onStand }: CustomQuestion): Question {
  const asked = { name: customName(id), label, required, custom: true, onStand };
  if (type === 'text') return { ...asked, type, placeholder: '' };
  const values = type === 'yesNo' ? ['Sim', 'Não'] : [...new Set(linesOf(options))];
  return {
    ...asked,
    type: 'select',
    placeholder: 'Selecione',
    options: values.map((value) => plainOption(value)),
  };
}

/** The message stays last. A choice with nothing to choose could never be answered. */
export function withCustom(standard: Question[], custom: readonly CustomQuestion[]): Question[] {
  return [
    ...standard,
    ...custom.map(questionOf).filter(({ options }) => options?.length !== 0),
  ].toSorted((a, b) => Number(a.type === 'textarea') - Number(b.type === 'textarea'));
}

export function customAnswers(data: JsonObject): { name: string; label: string; value: string }[] {
  return Object.keys(data)
    .filter((name) => CUSTOM_FIELD.test(name) && !name.endsWith('_label'))
    .map((name) => ({
      name,
      label: String(data[`${name}_label`] || name),
      value: String(data[name] ?? ''),
    }));
}

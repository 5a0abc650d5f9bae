import { customAnswers } from '../capture/custom-answers';
import type { Question } from '../capture/questions';
import type { JsonObject } from '../formats/json';
import { CONTACT_FIELDS } from '../pipeline/work';
import { FIELD_NAMES } from './labels';
import { textOf } from './summary';

export interface EditableAnswer {
  name: string;
  /** A custom question's: as this person was asked it, or else as it is today. */
  wording?: string;
  held: string;
  /** The values to choose from, what they hold included. Without these, it is typed. */
  values?: string[];
  isLong: boolean;
}

/** The details have their own controls, and a booking's slot is changed by moving the booking. */
const NOT_ANSWERS: readonly string[] = [...CONTACT_FIELDS, 'preferred_day', 'preferred_time'];

/** Each question of `asked`, and any other that the person has answered. `known` may describe those. */
export function editableAnswers(
  answers: JsonObject,
  asked: readonly Question[],
  known: readonly Question[],
): EditableAnswer[] {
  const custom = customAnswers(answers);
  const names = new Set([
    ...FIELD_NAMES.filter((name) => answers[name] || asked.some((one) => one.name === name)),
    ...[...asked, ...custom].map(({ name }) => name),
  ]);
  return [...names]
    .filter((name) => !NOT_ANSWERS.includes(name))
    .map((name) => {
      const question = [...asked, ...known].find((one) => one.name === name);
      const held = textOf(answers[name]);
      const values = question?.options?.map(({ value }) => value);
      return {
        name,
        wording:
          custom.find((answer) => answer.name === name)?.label ??
          (question?.custom ? question.label : undefined),
        held,
        values: values && [...new Set(['', ...values, held])],
        isLong: name === 'message',
      };
    });
}

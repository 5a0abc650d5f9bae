// Turns whatever JSON a sender posts into the named fields of each lead in it.
import type { Field } from '../../../src/domain/sources/post.ts';
import { targetsOf } from '../../../src/domain/sources/read-post.ts';
import { isObject } from './kind.ts';

const MAX_NAME = 200;

/** Form builders list each answer with its question, as `{"label": "Nome", "value": "Ana"}`. */
function asAnswer(item: unknown): [question: string, answer: unknown] | undefined {
  if (!isObject(item) || !('value' in item || 'values' in item)) return undefined;
  const question = item.label ?? item.title ?? item.name;
  const isSmall = !('email' in item || 'phone' in item);
  return typeof question === 'string' && isSmall
    ? [question, item.value ?? item.values]
    : undefined;
}

/** A nested value is named by its path. */
export function flatten(value: unknown, name = ''): Field[] {
  if (typeof value !== 'object' || value === null) return [[name, String(value ?? '')]];
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object'))
    return [[name, value.join(', ')]];
  return Object.entries(value).flatMap(([key, inner]) => {
    const [question, answer] = (Array.isArray(value) && asAnswer(inner)) || [];
    return question
      ? flatten(answer, question.slice(0, MAX_NAME))
      : flatten(inner, (name ? `${name}.${key}` : key).slice(-MAX_NAME));
  });
}

function isPerson(item: unknown): boolean {
  // Typeform's `{"type": "email", "email": …}` is one answer.
  if (!isObject(item) || asAnswer(item) || String(item.type) in item) return false;
  return targetsOf(flatten(item), {}).some((target) => target === 'phone' || target === 'email');
}

/** A list of people may be the whole body, or one of its fields. Each of them then also has the body's other fields. */
export function leadsIn(body: unknown): Field[][] | undefined {
  if (Array.isArray(body))
    return body.length > 0 && body.every(isObject)
      ? body.flatMap((item) => leadsIn(item) ?? [])
      : undefined;
  if (!isObject(body)) return undefined;
  const [key = '', people] =
    Object.entries(body).find(([, value]) => Array.isArray(value) && value.some(isPerson)) ?? [];
  const { [key]: _people, ...rest } = body;
  if (!Array.isArray(people) || isPerson(rest)) return [flatten(body)];
  return people.map((person) => [...flatten(person), ...flatten(rest)]);
}

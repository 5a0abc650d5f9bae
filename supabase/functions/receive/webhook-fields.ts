// Turns whatever JSON a sender posts into the named fields of each lead in it.
import type { Field } from '../../../src/domain/sources/post.ts';
import { targetsOf } from '../../../src/domain/sources/read-post.ts';
import { isObject } from './kind.ts';

const MAX_NAME = 200;

/** Form builders list each answer with its question, as `{"label": "Nome", "value": "Ana"}`. */
function asAnswer(item: unknown): [question: string, answer: unknown] | undefined {
  if (!isObject(item) || !('value' in item || 'values' in item)) return undefined;
  const question = item.label ?? item.title ?? item.name;
  const isDeal = 'email' in item || 'phone' in item;
  return typeof question === 'string' && !isDeal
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

function whoIs(item: unknown): { hasName: boolean; hasContact: boolean } {
  // Typeform's `{"type": "email", "email": …}` is one answer, and nobody.
  const isAnswer = !isObject(item) || asAnswer(item) || String(item.type) in item;
  const targets = isAnswer ? [] : targetsOf(flatten(item), {});
  return {
    hasName: targets.includes('name'),
    hasContact: targets.includes('phone') || targets.includes('email'),
  };
}

/** The people whom an object lists, at any depth, each with the fields around that list. None if the object is itself the person. */
function peopleIn(body: Record<string, unknown>): Field[][] | undefined {
  for (const [key, value] of Object.entries(body)) {
    const items = Array.isArray(value) ? value.map(whoIs) : [];
    const people = isObject(value)
      ? peopleIn(value)
      : items.some(({ hasContact }) => hasContact) &&
        (value as unknown[]).map((item) => flatten(item));
    if (!people) continue;
    const { [key]: _list, ...rest } = body;
    const { hasName, hasContact } = whoIs(rest);
    // The list is then of this person's partners, or of their own contacts.
    if (hasName && (hasContact || !people.some((fields) => targetsOf(fields, {}).includes('name'))))
      return undefined;
    return people.map((fields) => [...fields, ...flatten(rest)]);
  }
  return undefined;
}

/** Undefined if the body is neither an object nor a list of them. */
export function leadsIn(body: unknown): Field[][] | undefined {
  const items = [body].flat();
  if (items.length === 0 || !items.every(isObject)) return undefined;
  return items.flatMap((item) => peopleIn(item) ?? [flatten(item)]);
}

import fc from 'fast-check';
import { expect } from 'vitest';
import { submission } from '../support/submissions';

// Built as text, because JSON.stringify cannot write most of what is worth trying.

const quoted = (text) => JSON.stringify(text);
const number = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
  fc.constantFrom('1e131071', '-1E+999999999', '1e-16383', '1e0099', '9'.repeat(140_000), '-0'),
);
const piece = fc.constantFrom(
  ...String.raw`\u0000 \ud83d \udc00 \ud83d\ude00 \\ \" \/ \n \u005b [ ] { } 1e999 語 ٣ '`.split(
    ' ',
  ),
);
const string = fc.oneof(
  fc.string({ unit: 'binary' }).map(quoted),
  fc.array(piece).map((pieces) => `"${pieces.join('')}"`),
  fc.nat(20_000).map((length) => quoted('a'.repeat(length))),
);
const scalar = fc.oneof(number, string, fc.constantFrom('null', 'true', 'false'));
const nested = fc
  .tuple(fc.constantFrom(1, 2, 5, 6, 7, 100, 6000, 30_000), fc.boolean(), scalar)
  .map(([depth, isList, inner]) =>
    isList
      ? '['.repeat(depth) + inner + ']'.repeat(depth)
      : '{"a":'.repeat(depth) + inner + '}'.repeat(depth),
  );
const mostly = (usual, odd) =>
  fc.oneof({ arbitrary: usual, weight: 6 }, { arbitrary: odd, weight: 1 });
const anything = mostly(fc.oneof(scalar, fc.json({ maxDepth: 3 })), nested);

/** `fields` gives the text of each value. Those that are not required may be left out. */
const object = (fields, requiredKeys = []) =>
  fc
    .record(fields, { requiredKeys })
    .map((record) => `{${Object.entries(record).map(([key, text]) => `"${key}":${text}`)}}`);
const or = (usual) => mostly(usual, anything);
const oneOf = (...values) => fc.constantFrom(...values.map(quoted));

// Few ids and one tablet, so that repeats and ratings happen.
const ids = Array.from({ length: 40 }, (_, at) => `00000000-0000-4000-8000-${1e11 + at}`);
const item = object(
  {
    id: or(oneOf(...ids)),
    form_id: or(oneOf('contact')),
    data: or(object({ name: or(string), age: or(number) })),
    context: or(
      object({ device_id: or(oneOf('tablet')), trap: scalar, test: scalar }, ['device_id']),
    ),
    rating: or(object({ version: or(fc.nat(9).map(String)), note: or(string) }, ['version'])),
    captured_at: or(oneOf('2026-01-01', '2026-02-30', '2026-01-01 Nowhere/City', '2000-01-01 BC')),
  },
  ['id', 'form_id'],
);
const batch = or(fc.array(or(item), { maxLength: 4 }).map((items) => `[${items}]`));

/**
 * `submit` takes a batch's text and gives the receipts, or `{ status, message }` for a refusal.
 * `query` reads the database as its owner.
 */
export function checkAnyBatch(submit, query) {
  const isStored = async (id) =>
    (await query('select from public.form_submissions where id = $1', [id])).length === 1;

  const property = fc.asyncProperty(batch, async (text) => {
    const reply = await submit(text);
    if (Array.isArray(reply)) {
      expect(reply).toHaveLength(JSON.parse(text).length);
      for (const { id, status, reason } of reply) {
        if (status === 'received') expect(await isStored(id)).toBe(true);
        else expect(`${status} ${reason}`).toMatch(/^rejected [a-z_]+: /);
      }
    } else {
      expect(`${reply.status} ${reply.message}`).toMatch(/^(400|413) .*at most \d/i);
    }

    const lead = submission();
    expect(await submit(JSON.stringify([lead]))).toEqual([{ id: lead.id, status: 'received' }]);
    expect(await isStored(lead.id)).toBe(true);
  });
  return fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import frozen from '../../../tests/fixtures/v1/rescue.json?raw';
import { readVersionedFile, writeVersionedFile } from '../formats/versioned-file';
import { packRescue, RESCUE_FILE } from './rescue-file';

const SEEDED = { seed: 2027, numRuns: 150 };
const read = (bytes) => readVersionedFile(RESCUE_FILE, new Blob([bytes]));
function edited(change) {
  const file = JSON.parse(frozen);
  change(file);
  return JSON.stringify(file);
}

test('every later version must read the first release’s file whole', async () => {
  const { content } = await read(frozen);
  expect(content.submissions).toEqual(JSON.parse(frozen).submissions);
  expect(content.submissions.map(({ form_id, data }) => [form_id, data?.name])).toEqual([
    ['contact', undefined],
    ['contact', 'Visitante Teste 2'],
    ['scheduling', 'Visitante Teste 3'],
  ]);
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${frozen.replaceAll('\n', '\r\n')}`],
  ['addresses added to it', edited((file) => (file.submissions[1].destinations = ['/outro']))],
])('the same file with %s reads the same', async (_, bytes) => {
  expect(await read(bytes)).toEqual(await read(frozen));
});

test.each([
  ['', { kind: 'empty' }],
  [Buffer.from(`\uFEFF${frozen}`, 'utf16le'), { kind: 'encoding' }],
  [Buffer.from(frozen, 'latin1'), { kind: 'encoding' }],
  ['nome;email\nExemplo;a@example.com', { kind: 'wrong' }],
  [edited((file) => (file.format = 'vitrine-site')), { kind: 'wrong' }],
  [edited((file) => (file.version = 2)), { kind: 'newer', version: 2 }],
  [edited((file) => delete file.version), { kind: 'damaged', at: 'version' }],
  [edited((file) => (file.submissions[2].id = '3')), { kind: 'damaged', at: 'submissions.2.id' }],
  [edited((file) => delete file.submissions[0].rating), { kind: 'damaged', at: 'submissions.0' }],
  [
    edited((file) => (file.submissions[1].data.name = {})),
    { kind: 'damaged', at: 'submissions.1.data.name' },
  ],
  [frozen.padEnd(20 * 2 ** 20 + 1), { kind: 'tooLarge', maxMegabytes: 20 }],
])('refusal %#', async (text, problem) => {
  expect(await read(text)).toEqual({ problem });
});

const text = fc.string({ unit: 'binary' });
const capture = fc.record({
  id: fc.uuid(),
  form_id: fc.constantFrom('contact', 'scheduling'),
  captured_at: fc
    .date({ min: new Date(0), max: new Date('2200-01-01'), noInvalidDate: true })
    .map((date) => date.toISOString()),
  data: fc.dictionary(
    fc.constantFrom('name', 'phone', 'message', 'from_a_later_version'),
    fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
  ),
  context: fc.record(
    { device_id: fc.uuid(), device_number: fc.integer({ min: 1 }), consultant: text },
    { requiredKeys: [] },
  ),
  rating: fc.option(
    fc.record({
      version: fc.integer({ min: 1 }),
      temperature: fc.constantFrom('hot', null, undefined),
      note: text,
    }),
    { nil: undefined },
  ),
});

test('whatever a tablet holds comes back unchanged', async () => {
  const roundTrip = fc.asyncProperty(text, fc.array(capture), async (name, captures) => {
    const file = writeVersionedFile(RESCUE_FILE, packRescue(name, captures, 0));
    expect((await read(file)).content.submissions).toEqual(captures);
  });
  await fc.assert(roundTrip, SEEDED);
});

test('a file cut short anywhere is refused whole, and no bytes make the reader throw', async () => {
  const bytes = Buffer.from(frozen.trimEnd());
  const cuts = fc.integer({ min: 40, max: bytes.length - 1 });
  const damage = fc.asyncProperty(cuts, fc.uint8Array(), async (cut, noise) => {
    expect(await read(bytes.subarray(0, cut))).toEqual({ problem: { kind: 'damaged' } });
    expect(await read(noise)).toHaveProperty('problem');
  });
  await fc.assert(damage, SEEDED);
});

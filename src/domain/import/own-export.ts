import { names } from '../results/names';

/** The columns that Vitrine's export works out for itself, in each language. */
const DERIVED = [
  { type: 'Tipo', count: 'Envios', noSource: `Origem: ${names.none.source.pt}` },
  { type: 'Type', count: 'Submissions', noSource: `Source: ${names.none.source.en}` },
];

/** Whether a line of a note only repeats one of those, in a sheet with these titles. It says nothing of someone who is here already. */
export function isExportFiller(line: string, titles: readonly string[]): boolean {
  return DERIVED.some(
    ({ type, count, noSource }) =>
      titles.includes(type) &&
      titles.includes(count) &&
      (line === noSource || line.startsWith(`${type}: `) || line.startsWith(`${count}: `)),
  );
}

import { customAnswers } from '@/domain/capture/custom-answers';
import { asRow, type Column, exportColumns } from '@/domain/export/columns';
import { writeCsv } from '@/domain/export/write-csv';
import { writeXlsx } from '@/domain/export/write-xlsx';
import type { Labels } from '@/domain/people/labels';
import { readPeople } from '@/store/leads/people';

export type Format = 'xlsx' | 'csv';

/** Reading in batches keeps the page responsive, and only the rows' text in memory. */
const BATCH = 2000;

/** Anyone can send a lead with questions of their own. "Other fields" holds every answer anyway. */
const MOST_QUESTIONS = 50;

function questionColumn(name: string, label: string): Column {
  return {
    label,
    value: ({ data }) =>
      customAnswers(data).find((answer) => answer.name === name && answer.label === label)?.value ??
      '',
  };
}

export async function exportPeople(
  ids: readonly string[],
  format: Format,
  labels: Labels,
): Promise<Blob> {
  const columns = exportColumns(labels);
  const questions = new Set<string>();
  const rows: string[][] = [];
  for (let from = 0; from < ids.length; from += BATCH) {
    const people = (await readPeople(ids.slice(from, from + BATCH))).map(asRow);
    for (const { name, label } of people.flatMap(({ data }) => customAnswers(data))) {
      if (!questions.has(name + label) && questions.size < MOST_QUESTIONS)
        columns.push(questionColumn(name, label));
      questions.add(name + label);
    }
    rows.push(...people.map((person) => columns.map(({ value }) => value(person))));
  }
  for (const row of rows) while (row.length < columns.length) row.push('');
  return format === 'csv'
    ? writeCsv(
        columns.map(({ label }) => label),
        rows,
      )
    : writeXlsx(columns, rows);
}

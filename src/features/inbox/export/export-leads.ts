import { customAnswers } from '@/domain/capture/custom-answers';
import { type Column, exportColumns } from '@/domain/export/columns';
import { writeCsv } from '@/domain/export/write-csv';
import { writeXlsx } from '@/domain/export/write-xlsx';
import type { Labels } from '@/domain/people/labels';
import { correctedData } from '@/domain/pipeline/work';
import { readLeads } from '@/store/leads/leads';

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

export async function exportLeads(
  ids: readonly string[],
  format: Format,
  labels: Labels,
): Promise<Blob> {
  const columns = exportColumns(labels);
  const questions = new Set<string>();
  const rows: string[][] = [];
  for (let from = 0; from < ids.length; from += BATCH) {
    const leads = await readLeads(ids.slice(from, from + BATCH));
    const corrected = leads.map((lead) => ({ ...lead, data: correctedData(lead) }));
    for (const { name, label } of leads.flatMap(({ data }) => customAnswers(data))) {
      if (!questions.has(name + label) && questions.size < MOST_QUESTIONS)
        columns.push(questionColumn(name, label));
      questions.add(name + label);
    }
    rows.push(...corrected.map((lead) => columns.map(({ value }) => value(lead))));
  }
  for (const row of rows) while (row.length < columns.length) row.push('');
  return format === 'csv'
    ? writeCsv(
        columns.map(({ label }) => label),
        rows,
      )
    : writeXlsx(columns, rows);
}

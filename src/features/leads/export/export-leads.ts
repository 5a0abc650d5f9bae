import { correctedData } from '@/domain/leads/work';
import { readLeads } from '@/store/leads/leads';
import type { Labels } from '../use-labels';
import { exportColumns } from './columns';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

export type Format = 'xlsx' | 'csv';

/** Reading in batches keeps the page responsive, and only the rows' text in memory. */
const BATCH = 2000;

export async function exportLeads(
  ids: readonly string[],
  format: Format,
  labels: Labels,
): Promise<Blob> {
  const columns = exportColumns(labels);
  const rows: string[][] = [];
  for (let from = 0; from < ids.length; from += BATCH) {
    const leads = await readLeads(ids.slice(from, from + BATCH));
    const corrected = leads.map((lead) => ({ ...lead, data: correctedData(lead) }));
    rows.push(...corrected.map((lead) => columns.map(({ value }) => value(lead))));
  }
  return format === 'csv'
    ? writeCsv(
        columns.map(({ label }) => label),
        rows,
      )
    : writeXlsx(columns, rows);
}

import { describeFileProblem, readVersionedFile } from '@/domain/formats/versioned-file';
import type { Language } from '@/domain/language';
import {
  fromSiteData,
  type Place,
  SITE_DATA_FILE,
  type SiteData,
} from '@/domain/site/content/site-data';
import { entryLabel } from '@/domain/site/fields/entries';
import { fieldProblem } from '@/domain/site/fields/field-rules';
import { messages } from './messages';

export function placeLabel({ definition, entry }: Place, language: Language): string {
  const title = definition.title[language];
  return entry ? `${title} › ${entryLabel(entry, language)}` : title;
}

/** A file is taken whole or refused with the cause: one bad value must not pass as a default. */
export async function readSiteDataFile(
  file: Blob,
  language: Language,
): Promise<{ data: SiteData } | { cause: string }> {
  const result = await readVersionedFile(SITE_DATA_FILE, file);
  if ('problem' in result) return { cause: describeFileProblem(result.problem, language) };
  const reading = fromSiteData(result.content);
  const [[invalid], [broken]] = [reading.invalid, reading.broken];
  if (!invalid && broken)
    return { cause: `${placeLabel(broken, language)}: ${broken.reason[language]}` };
  if (!invalid) return { data: result.content };
  const problem = invalid.entry && fieldProblem(invalid.entry.field, invalid.entry.value);
  return {
    cause: `${placeLabel(invalid, language)}: ${problem?.[language] ?? messages.invalid[language]}`,
  };
}

import * as v from 'valibot';
import type { Language } from '../language';
import { isJsonObject } from './json';

/** A JSON file that this product writes and reads back: `{ format, version, …content }`. */
export interface FileFormat<Content> {
  format: string;
  version: number;
  maxMegabytes: number;
  content: v.GenericSchema<unknown, Content>;
}

export type FileProblem =
  | { kind: 'empty' | 'unreadable' | 'encoding' | 'wrong' }
  | { kind: 'tooLarge'; maxMegabytes: number }
  | { kind: 'newer'; version: number }
  /** `at` is the path of the first value that is missing or invalid. */
  | { kind: 'damaged'; at?: string };

export type FileResult<Content> = { content: Content } | { problem: FileProblem };

export function writeVersionedFile<Content extends object>(
  { format, version }: FileFormat<Content>,
  content: Content,
): Blob {
  return new Blob([JSON.stringify({ format, version, ...content }, null, 2)], {
    type: 'application/json',
  });
}

/** All of the file or none of it. Never throws. */
export async function readVersionedFile<Content>(
  { format, version, maxMegabytes, content }: FileFormat<Content>,
  file: Blob,
): Promise<FileResult<Content>> {
  if (file.size > maxMegabytes * 2 ** 20) return { problem: { kind: 'tooLarge', maxMegabytes } };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { problem: { kind: 'unreadable' } };

  let text = '';
  let json: unknown;
  try {
    // As a stream, so that a file cut in the middle of a letter counts as cut, not as wrongly encoded.
    text = new TextDecoder('utf-8', { fatal: true }).decode(buffer, { stream: true });
    json = JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) return { problem: { kind: 'encoding' } };
    if (!text.trim()) return { problem: { kind: 'empty' } };
    return { problem: { kind: text.includes(`"${format}"`) ? 'damaged' : 'wrong' } };
  }
  if (!isJsonObject(json) || json.format !== format) return { problem: { kind: 'wrong' } };
  if (typeof json.version !== 'number' || !Number.isInteger(json.version) || json.version < 1) {
    return { problem: { kind: 'damaged', at: 'version' } };
  }
  if (json.version > version) return { problem: { kind: 'newer', version: json.version } };

  const parsed = v.safeParse(content, json, { abortEarly: true });
  if (parsed.success) return { content: parsed.output };
  return { problem: { kind: 'damaged', at: v.getDotPath(parsed.issues[0]) ?? undefined } };
}

export function describeFileProblem(problem: FileProblem, language: Language): string {
  switch (problem.kind) {
    case 'empty':
      return { pt: 'O arquivo está vazio.', en: 'The file is empty.' }[language];
    case 'unreadable':
      return {
        pt: 'O navegador não conseguiu abrir o arquivo. Copie-o para este aparelho e tente de novo.',
        en: 'The browser could not open the file. Copy it to this device and try again.',
      }[language];
    case 'encoding':
      return {
        pt: 'Este arquivo não é um texto em UTF-8. Use o arquivo como foi exportado, ou salve-o de novo como UTF-8.',
        en: 'This file is not UTF-8 text. Use the file as it was exported, or save it again as UTF-8.',
      }[language];
    case 'wrong':
      return {
        pt: 'Este não é o tipo de arquivo esperado aqui.',
        en: 'This is not the kind of file expected here.',
      }[language];
    case 'tooLarge':
      return {
        pt: `O arquivo passa do limite de ${problem.maxMegabytes} MB.`,
        en: `The file is over the limit of ${problem.maxMegabytes} MB.`,
      }[language];
    case 'newer':
      return {
        pt: `O arquivo é de uma versão mais nova do aplicativo (formato ${problem.version}). Atualize esta página e tente de novo.`,
        en: `The file is from a newer version of the app (format ${problem.version}). Update this page and try again.`,
      }[language];
    case 'damaged': {
      const at = problem.at ? ` (${problem.at})` : '';
      return {
        pt: `O arquivo está incompleto ou danificado${at}. Exporte-o de novo.`,
        en: `The file is incomplete or damaged${at}. Export it again.`,
      }[language];
    }
  }
}

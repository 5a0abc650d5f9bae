import { parse } from 'lossless-json';

/** Each number comes as the text that was written, so that a 17-digit id keeps its digits. Undefined if it is not JSON. */
export function readJson(text: string): unknown {
  try {
    return parse(text, null, { parseNumber: String, onDuplicateKey: ({ newValue }) => newValue });
  } catch {
    return undefined;
  }
}

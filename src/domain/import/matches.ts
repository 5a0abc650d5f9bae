import { foldText } from '../formats/words';
import { nameWords } from '../people/matching';
import { type Stage, STAGES } from '../pipeline/work';
import { STAGE_OPTIONS } from '../pipeline/work-fields';
import type { Member, Owner } from '../team/team';
import { cellText } from './cells';
import type { Layout } from './columns';
import type { Target } from './targets';

// Another system has its own names for stages and sellers. Each different one is matched once, for the whole list.

/** A member, or only the name as written, or no owner at all. */
export type OwnerMatch = Owner | 'name' | 'nobody';

/** One of the different texts in a list's column. */
export interface Named<Match> {
  key: string;
  text: string;
  rows: number;
  /** Only where it is obvious. */
  guess?: Match;
}

/** What each text stands for, under its `matchKey`. */
export interface Matches {
  stages: ReadonlyMap<string, Stage>;
  owners: ReadonlyMap<string, OwnerMatch>;
}

export const matchKey = (text: string): string => foldText(text).replace(/\s+/g, ' ');

/** Besides our own labels. "Proposta" and "Negociação" mean different stages to different teams, so they are asked. */
const STAGE_WORDS: Record<Stage, RegExp> = {
  new: /^(?:nov[oa]s?(?: leads?)?|leads? nov[oa]s?|new lead|sem contato|(?:em )?abert[oa]|open|em andamento|created)$/,
  contacted: /^(?:contac?tad[oa]|contato (?:feito|realizado)|em contato|contact made)$/,
  meeting: /^(?:reuniao (?:agendada|marcada|realizada)|(?:meeting|appointment) scheduled)$/,
  cof: /^cof(?: enviada| sent)?$/,
  contract: /^(?:(?:fechado )?ganh[oa]|(?:closed ?)?won|vendid[oa]|(?:contrato )?assinado|signed)$/,
  lost: /^(?:(?:fechado )?perdid[oa]|(?:closed ?)?lost)$/,
};

export function guessStage(text: string): Stage | undefined {
  const words = matchKey(text)
    .replace(/[^a-z]+/g, ' ')
    .trim();
  return STAGES.find((stage) => {
    const { pt, en } = STAGE_OPTIONS[stage];
    return [pt, en].map(foldText).includes(words) || STAGE_WORDS[stage].test(words);
  });
}

type Candidate = Owner & Pick<Member, 'email'>;

/** The one member whom an address or a name can mean. A name that could be two members' is nobody's. */
export function guessOwner(text: string, members: readonly Candidate[]): OwnerMatch | undefined {
  const key = matchKey(text);
  if (/^(?:ninguem|nobody|unassigned|sem responsavel|no owner)$/.test(key)) return 'nobody';
  const byAddress = members.find(({ email }) => email && key.split(/[\s<>()]/).includes(email));
  if (byAddress) return byAddress;
  const typed = nameWords(text);
  const isIn = (long: string[], short: string[]): boolean =>
    short.length > 0 && short.every((word) => long.includes(word));
  const fuller = members.filter(({ name }) => isIn(nameWords(name), typed));
  const shorter = members.filter(({ name }) => isIn(typed, nameWords(name)));
  const same = fuller.filter((member) => shorter.includes(member));
  if (same.length === 1 && typed.length > 1) return same[0];
  return new Set([...fuller, ...shorter]).size === 1 ? fuller[0] : undefined;
}

/** The commonest first. */
function namedUnder<Match>(
  wanted: Target[],
  rows: readonly string[][],
  { firstRow, titles, targets }: Layout,
  guess: (text: string) => Match | undefined,
): Named<Match>[] {
  const counts = new Map<string, number>();
  for (const column of wanted.map((target) => targets.indexOf(target)).filter((at) => at >= 0)) {
    for (const { [column]: cell } of rows.slice(firstRow))
      // Lists that were joined repeat their titles.
      if (cell && cell !== titles[column]) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const named = new Map<string, Named<Match>>();
  for (const [cell, count] of counts) {
    const text = cellText(cell);
    const key = matchKey(text);
    const known = named.get(key);
    if (known) known.rows += count;
    else if (text) named.set(key, { key, text, rows: count, guess: guess(text) });
  }
  return [...named.values()].sort((a, b) => b.rows - a.rows);
}

/** The stages and the owners that a list names. */
export function namesIn(
  rows: readonly string[][],
  layout: Layout,
  members: readonly Candidate[],
): { stages: Named<Stage>[]; owners: Named<OwnerMatch>[] } {
  return {
    stages: namedUnder(['stage', 'status', 'lostFrom'], rows, layout, guessStage),
    owners: namedUnder(['owner'], rows, layout, (text) => guessOwner(text, members)),
  };
}

/** The guesses, with the admin's choices over them. */
export function matchesOf<Match>(
  named: readonly Named<Match>[],
  chosen: ReadonlyMap<string, Match> = new Map(),
): Map<string, Match> {
  return new Map(
    named.flatMap(({ key, guess }) => {
      const match = chosen.get(key) ?? guess;
      return match ? [[key, match] as const] : [];
    }),
  );
}

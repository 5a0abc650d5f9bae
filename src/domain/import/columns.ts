import { validate as isUuid } from 'uuid';
import { foldText } from '../formats/words.ts';
import { cellText, isRounded, readEmail, readPhone } from './cells.ts';
import { type DateDoubts, dateDoubts } from './dates.ts';
import { isFilled } from './sheets.ts';
import { DATE_TARGETS, REPEATABLE, type Target } from './targets.ts';

/** What a column can be read as, by its title in plain lower case. The first that fits wins. */
const TITLES: Partial<Record<Target, RegExp>> = {
  stage: /^(?:negocio )?(?:etapa|stage)$/,
  owner: /^(?:negocio )?(?:proprietario|responsavel|owner)$/,
  dealValue: /^(?:negocio )?(?:valor(?: do negocio)?|deal value)$/,
  nextAction: /proxima (?:acao|atividade)$|^next action$/,
  nextActionTime: /^(?:horario|time)$/,
  cofDate: /\bcof\b/,
  contractDate: /^(?:assinatura do contrato|contract signed on)$/,
  lostReason: /^(?:motivo da perda|reason lost)$/,
  source: /^(?:origem|source)$/,
  campaign: /^(?:utm )?(?:campaign|campanha)(?: name| utm)?$/,
  gclid: /gclid/,
  consent:
    /^(?!.*\b(?:nao|out)\b).*(?:opt(?:ed)? ?in|(?:aceit|consent|autoriz|desej|quer|permit).*(?:marketing|comunica|novidade|oferta|promoc|newsletter|receber (?:nossos )?(?:e ?mail|mensage|contato)))|^(?:consentimento|consent|marketing|newsletter)(?: lgpd)?$/,
  areaCode: /^ddd$/,
  email: /^(?!.*(?:owner|proprietari|vendedor|consultor|dono)).*\be ?mails?\b/,
  phone:
    /^(?!.*(?:owner|proprietari|vendedor|consultor|dono)).*\b(?:tel|telefones?|fone|cel|celular|whats(?: ?app)?|zap|(?:tele)?phone|mobile)\b|^contato$/,
  lastName: /^(?:sobrenome|ultimo nome|last ?name|surname)$/,
  name: /^(?:(?:qual [oe ]*)?seu |(?:full|first|primeiro|contact|lead|user|pessoa|person) ?)?(?:nome|name)(?: completo| e sobrenome| no cracha| d[oa] (?:contato|lead|participante|visitante|cliente))?$|^(?:participante|visitante|cliente)$/,
  city: /^(?:cidade|municipio|city)\b/,
  state: /^(?:uf|estado(?! civil)|state|region|province)\b/,
  occupation: /^(?:profissao|cargo|ocupacao|occupation|job title)\b/,
  date: /^(?:data|date|dia)(?: e)?(?: hora| time)?$|^data (?:hora )?d[aeo] (?:cadastro|visita|criacao|inscricao|(?:primeira )?conversao|captura|leitura|registro|envio|entrada)|^(?:created?|criado|cadastrado|submitted|submission)(?: (?:at|on|em|time|date))?$|^carimbo de data|^timestamp$/,
  note: /^(?:notas?|notes?|obs|observac(?:ao|oes)|comentarios?|comments?|mensagem|message)$/,
  id: /^id$/,
};

const TARGETS = Object.keys(TITLES) as Target[];

/** How a sheet is read. */
export interface Layout {
  /** The place of the first row that may hold a person. */
  firstRow: number;
  /** Empty if the sheet has none. */
  titles: string[];
  /** One for each column. Undefined leaves it unmatched. */
  targets: (Target | undefined)[];
}

const TITLE_SEARCH_ROWS = 30;
const SAMPLE_ROWS = 200;

/** Whether a cell belongs under each of the targets that a title alone can get wrong. */
const FITS = {
  phone: (text: string): boolean => /^[^@]*\d{4}/.test(text),
  email: (text: string): boolean => text.includes('@'),
  id: isUuid,
};

function targetOf(title: string): Target | undefined {
  const words = foldText(title.slice(0, 200))
    .replace(/[^a-z]+/g, ' ')
    .trim();
  return TARGETS.find((target) => TITLES[target]?.test(words));
}

const isPhone = (text: string): boolean => Boolean(readPhone(text)) || isRounded(text);
const holdsContact = (row: string[]): boolean =>
  row
    .map(cellText)
    .some(
      (text) =>
        readEmail(text) === text.toLowerCase() || (!/\p{L}{3}/u.test(text) && isPhone(text)),
    );

/** The row that names the most fields. Below a contact, it must name two. */
function titleRow(rows: string[][]): number {
  const start = rows.findIndex(isFilled);
  let [best, most, pastContact] = [-1, 1, false];
  for (const [at, row] of rows.slice(start, start + TITLE_SEARCH_ROWS).entries()) {
    const named = new Set(row.map(targetOf).filter(Boolean)).size;
    if (holdsContact(row)) pastContact = true;
    else if (pastContact ? named > most : named >= most) [best, most] = [start + at, named];
  }
  return best;
}

/** Guesses each column from its title or else from its cells. */
export function guessTargets(
  titles: readonly string[],
  sample: readonly (readonly string[])[],
): Layout['targets'] {
  const width = titles.length || Math.max(0, ...sample.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, at) =>
    sample.map((row) => cellText(row[at])).filter(Boolean),
  );

  const targets: Layout['targets'] = [];
  for (const [at, cells] of columns.entries()) {
    const target = targetOf(titles[at] ?? '');
    const fits = cells.length === 0 || cells.some(FITS[target as keyof typeof FITS] ?? Boolean);
    const free = target && (REPEATABLE.includes(target) || !targets.includes(target));
    targets.push(fits && free ? target : undefined);
  }
  const byCells = (target: Target, fits: (text: string) => unknown): void => {
    const at = columns.findIndex(
      (cells, column) => !targets[column] && cells.filter(fits).length > cells.length / 2,
    );
    if (at >= 0 && !targets.includes(target)) targets[at] = target;
  };
  byCells('email', readEmail);
  byCells('phone', isPhone);
  // "Contato" heads phones in some lists, and names in others.
  const contact = titles.findIndex((title, at) => /^contato$/i.test(title) && !targets[at]);
  if (contact >= 0 && !targets.includes('name')) targets[contact] = 'name';
  if (titles.length === 0) byCells('name', (text) => /^[\p{L}'’. -]{3,}\d*$/u.test(text));
  return targets;
}

/** Finds the titles, and guesses the columns under them. */
export function guessLayout(rows: string[][]): Layout {
  const firstRow = titleRow(rows) + 1;
  const titles = (rows[firstRow - 1] ?? []).map(cellText);
  const sample = rows.slice(firstRow).filter(isFilled).slice(0, SAMPLE_ROWS);
  return { firstRow, titles, targets: guessTargets(titles, sample) };
}

/** What must be asked about a sheet's dates, over all the columns that hold them. */
export function sheetDoubts(rows: string[][], { firstRow, targets }: Layout): DateDoubts {
  const people = rows.slice(firstRow);
  return dateDoubts(
    targets.flatMap((target, at) =>
      target && DATE_TARGETS.includes(target) ? people.map((row) => row[at] ?? '') : [],
    ),
  );
}

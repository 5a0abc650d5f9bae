// What the panel knows of a source and its log.
import * as v from 'valibot';
import { describeLeftOut } from '../import/causes';
import type { RowProblem } from '../import/read-row';
import type { Language, Message } from '../language';
import type { Post, PostProblem } from './post';

export const SOURCE_KINDS = {
  webhook: { pt: 'Portal ou automação (webhook)', en: 'Portal or automation (webhook)' },
  google: { pt: 'Formulário do Google Ads', en: 'Google Ads lead form' },
  meta: {
    pt: 'Formulário da Meta (Facebook e Instagram)',
    en: 'Meta lead form (Facebook and Instagram)',
  },
} satisfies Record<string, Message>;

export type SourceKind = keyof typeof SOURCE_KINDS;

export const sourceSchema = v.object({
  id: v.string(),
  name: v.string(),
  kind: v.picklist(Object.keys(SOURCE_KINDS) as SourceKind[]),
  url: v.string(),
  secret: v.string(),
  mapping: v.custom<Record<string, string>>((value) => typeof value === 'object' && value !== null),
  disabled: v.boolean(),
  /** As `private.source_trouble` names it. */
  trouble: v.nullable(v.string()),
  failed: v.number(),
  waiting: v.number(),
  /** When the latest post came, tests apart. */
  received_at: v.nullable(v.string()),
  /** When the first and the last post with the wrong secret came, until an admin dismisses them. */
  refused: v.nullable(v.tuple([v.string(), v.string()])),
});

export type Source = v.InferOutput<typeof sourceSchema>;

export const POST_STATES = {
  stored: { tone: 'success', label: { pt: 'Virou lead', en: 'Became a lead' } },
  failed: { tone: 'danger', label: { pt: 'Com falha', en: 'Failed' } },
  waiting: { tone: 'neutral', label: { pt: 'Buscando', en: 'Fetching' } },
  test: { tone: 'info', label: { pt: 'Teste', en: 'Test' } },
} as const;

export const loggedPostSchema = v.object({
  id: v.string(),
  lead_id: v.string(),
  state: v.picklist(Object.keys(POST_STATES) as (keyof typeof POST_STATES)[]),
  at: v.string(),
  name: v.nullable(v.string()),
  repeats: v.number(),
  post: v.custom<Post>((value) => typeof value === 'object' && value !== null),
  problem: v.nullable(v.custom<PostProblem>((value) => typeof value === 'object')),
});

export type LoggedPost = v.InferOutput<typeof loggedPostSchema>;

const CAUSES: Partial<Record<PostProblem['cause'], Message>> = {
  noContact: {
    pt: 'Nenhum campo foi lido como telefone ou e-mail.',
    en: 'No field was read as a phone or an e-mail.',
  },
  broken: {
    pt: 'O conteúdo não é um JSON válido nem um formulário. Se há um lead nele, cadastre-o à mão.',
    en: 'The body is neither valid JSON nor a form. If it holds a lead, add them by hand.',
  },
  refused: { pt: 'O banco de dados recusou o lead: #', en: 'The database refused the lead: #' },
  restored: {
    pt: 'Este lead não estava no backup que foi restaurado. Processe-o de novo para recuperá-lo.',
    en: 'This lead was not in the backup that was restored. Run it again to bring it back.',
  },
  notFetched: {
    pt: 'A Meta avisou deste lead, mas não entregou os dados. #',
    en: 'Meta told of this lead, but did not give its details. #',
  },
};

export function describeProblem(problem: PostProblem, language: Language): string {
  const own = CAUSES[problem.cause]?.[language].replace('#', () => problem.value);
  return own ?? describeLeftOut({ ...(problem as RowProblem), row: 1 }, language);
}

/** A lead in the form that this source's sender posts, marked as a test. Meta's cannot be imitated, since it signs them. */
export function testPost({ kind, secret }: Source): object {
  // Brazil has no area code 23, so this number is nobody's.
  const [name, phone, email] = ['Visitante Teste', '(23) 98765-4321', 'visitante@example.com'];
  if (kind === 'webhook') return { test: true, nome: name, telefone: phone, email };
  const answers = Object.entries({ FULL_NAME: name, PHONE_NUMBER: phone, EMAIL: email });
  return {
    is_test: true,
    google_key: secret,
    user_column_data: answers.map(([column_id, string_value]) => ({ column_id, string_value })),
  };
}

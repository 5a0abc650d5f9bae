import * as v from 'valibot';
import { callAsUser } from './session';

const pageSchema = v.object({
  id: v.string(),
  /** As Meta last gave it. */
  name: v.nullable(v.string()),
  state: v.picklist(['disabled', 'stalled', 'checking', 'failing', 'catching_up', 'working']),
  /** Every lead that was made before this has been found. */
  caught_up_at: v.nullable(v.string()),
  error: v.nullable(v.string()),
  /** Meta's own words about the error. */
  reply: v.nullable(v.string()),
  /** Why Meta would not agree to post the page's leads. */
  subscription_problem: v.nullable(v.string()),
});

/** The Facebook page whose leads a source fetches. */
export type MetaPage = v.InferOutput<typeof pageSchema>;

/** An empty secret keeps the stored one. */
export type MetaFields = Record<'page' | 'app_secret' | 'token', string>;

/** `page` is null until the source is set up. */
export function readMetaSource(source: string): Promise<{ page: MetaPage | null }> {
  return callAsUser('read_meta_source', { source }, v.object({ page: v.nullable(pageSchema) }));
}

export function setUpMetaSource(source: string, fields: MetaFields): Promise<unknown> {
  const secrets = { app_secret: fields.app_secret || null, token: fields.token || null };
  return callAsUser('set_up_meta_source', { source, page: fields.page, ...secrets }, v.unknown());
}

/** Has the server ask Meta now, and try again each lead that it could not fetch. */
export function checkMetaSource(source: string): Promise<unknown> {
  return callAsUser('check_meta_source', { source }, v.unknown());
}

// The sender's work for a source of Meta's: fetching the leads that wait, and catching up.
import * as v from 'valibot';
import type { Field, Mapping, Post } from '../../../src/domain/sources/post.ts';
import type { Call } from '../_shared/database.ts';
import { storePosts } from '../_shared/store-posts.ts';
import { askGraph, type Graph } from './graph.ts';
import { type CatchUp, takeStep } from './meta-catch-up.ts';
import type { Attempt } from './post.ts';

/** What `lease_meta_source` answers. With no `leads` to fetch, it is for a step of the catch-up. */
export interface SourceLease extends CatchUp {
  version: number;
  token: string;
  app_secret: string;
  mapping: Mapping;
  leads: string[];
}

/** A lead from a post that nobody paid for has no ad, and nor has any for a token that may not see the ads. */
const leadSchema = v.object({
  created_time: v.pipe(v.string(), v.toDate()),
  // A question that was left blank has no values.
  field_data: v.array(v.object({ name: v.string(), values: v.nullish(v.array(v.string()), []) })),
  custom_disclaimer_responses: v.nullish(
    v.array(v.object({ checkbox_key: v.string(), is_checked: v.optional(v.unknown()) })),
    [],
  ),
  campaign_name: v.nullish(v.string()),
  adset_name: v.nullish(v.string()),
  ad_name: v.nullish(v.string()),
});

/** How Meta's testing tool answers each question. */
const DUMMY_ANSWER = /^<test lead: dummy data for /;

/** Meta writes a question and each of its options in lower case, with `_` for a space. */
function asWords(text: string): string {
  return /^[^\s@/\p{Lu}]+$/u.test(text) ? text.replaceAll('_', ' ') : text;
}

function postOf(id: string, lead: v.InferOutput<typeof leadSchema>): Post {
  const answers = lead.field_data.map(({ name, values }): Field => [
    asWords(name),
    values.map(asWords).join(', '),
  ]);
  const ticks = lead.custom_disclaimer_responses.map(({ checkbox_key, is_checked }): Field => [
    checkbox_key,
    ['1', 'true'].includes(String(is_checked)) ? 'Sim' : 'Não',
  ]);
  const { campaign_name: utm_campaign, adset_name: utm_term, ad_name: utm_content } = lead;
  return {
    vendor_id: id,
    fields: [...answers, ...ticks],
    context: {
      meta_lead_id: id,
      ...(utm_campaign && { utm_campaign }),
      ...(utm_term && { utm_term }),
      ...(utm_content && { utm_content }),
    },
    at: lead.created_time.toISOString(),
    test: answers.some(([, answer]) => DUMMY_ANSWER.test(answer)),
  };
}

/** `refusal` is why the address may not be asked, if so. */
export async function workOnSource(
  call: Call,
  source: string,
  lease: SourceLease,
  graph: Graph,
  refusal: Attempt | undefined,
): Promise<void> {
  const { leads, mapping, progress } = lease;
  const leased = { source, version: String(lease.version) };
  if (leads.length === 0) {
    const step = refusal ? { failure: refusal, progress } : await takeStep(graph, lease);
    return call('record_catch_up', { ...leased, step: JSON.stringify(step) });
  }

  const query = { fields: Object.keys(leadSchema.entries).join() };
  // Each is stored by itself, so that one which the database cannot take holds up no other.
  async function fetchLead(id: string): Promise<Attempt> {
    const { value, error, reply } = await askGraph(graph, id, leadSchema, { query });
    if (value) await storePosts(call, { id: source, mapping }, [postOf(id, value)]);
    return { error, reply };
  }
  const outcomes = await Promise.all(
    leads.map(async (id) => ({
      id,
      ...(refusal ??
        (await fetchLead(id).catch((error: unknown) => {
          console.error(`A lead from Meta was not stored: ${error}`);
          return { error: 'network' };
        }))),
    })),
  );
  const failures = outcomes.filter(({ error }) => error);
  if (failures.length > 0)
    await call('record_meta_failures', { ...leased, failures: JSON.stringify(failures) });
}

// Finds the leads that Meta never posted, or posted while nothing answered. It goes one request at a time, and the
// database keeps its place between them, so any sender can take the next step.
import * as v from 'valibot';
import { askGraph, type Graph, type GraphReply, metaIdSchema } from './graph.ts';
import type { Attempt } from './post.ts';

interface Progress {
  started_at: string;
  /** No earlier lead is looked for. */
  since: string;
  /** The forms that were listed and are yet to be read. Left out until the page has answered. */
  forms?: string[];
  /** Where the list of forms goes on: empty for its start, and left out after its end. */
  formsCursor?: string;
  /** Where the first form's leads go on. */
  leadsCursor?: string;
  /** Why a form was passed over. The others are still read, but the catch-up does not count as complete. */
  failure?: Attempt;
}

/** What `record_catch_up` takes. With no `progress`, the next step starts a new catch-up. */
export interface Step {
  progress?: Progress;
  leads?: string[];
  page_name?: string;
  subscription_problem?: string;
  failure?: Attempt;
  caught_up_at?: string;
}

export interface CatchUp {
  page: string;
  is_subscribed: boolean;
  progress: Progress;
}

/** Meta's codes for too many requests. */
const RATE_LIMITS = [4, 17, 32, 613, 80_001, 80_005];

/** The last page has a cursor too. `next` only says that there is more: an address that a reply gives is never followed. */
const listSchema = v.pipe(
  v.object({
    data: v.array(v.object({ id: metaIdSchema })),
    paging: v.optional(
      v.union([
        v.object({ next: v.string(), cursors: v.object({ after: v.string() }) }),
        v.object({ next: v.optional(v.null()) }),
      ]),
    ),
  }),
  v.transform(({ data, paging }) => ({
    ids: data.map(({ id }) => id),
    cursor: paging && 'cursors' in paging ? paging.cursors.after : undefined,
  })),
);

async function list(
  graph: Graph,
  path: string,
  after: string | undefined,
  filter?: Record<string, string>,
): Promise<GraphReply<v.InferOutput<typeof listSchema>>> {
  const query = { fields: 'id', limit: '100', ...filter, ...(after && { after }) };
  const reply = await askGraph(graph, path, listSchema, { query });
  const isEndless = after && reply.value?.cursor === after;
  return isEndless ? { error: 'refused', reply: 'The same page of a list came twice.' } : reply;
}

/** Whether the same request may succeed later, so that the catch-up keeps its place. */
function isWorthRepeating({ error, code = 0 }: GraphReply<unknown>): boolean {
  return error !== 'refused' || RATE_LIMITS.includes(code);
}

/** Meta posts a page's leads only to an app that is subscribed to it. Without that they still come, by catch-up. */
async function subscribe(graph: Graph, page: string): Promise<string> {
  const schema = v.object({ success: v.literal(true) });
  const body = { subscribed_fields: 'leadgen' };
  const { error, reply } = await askGraph(graph, `${page}/subscribed_apps`, schema, { body });
  return error ? reply || error : '';
}

async function askPage(graph: Graph, { page, is_subscribed, progress }: CatchUp): Promise<Step> {
  const query = { fields: 'name' };
  const reply = await askGraph(graph, page, v.object({ name: v.string() }), { query });
  if (!reply.value) return { failure: reply };
  return {
    progress: { ...progress, forms: [], formsCursor: '' },
    page_name: reply.value.name,
    subscription_problem: is_subscribed ? '' : await subscribe(graph, page),
  };
}

async function listForms(graph: Graph, { page, progress }: CatchUp): Promise<Step> {
  const reply = await list(graph, `${page}/leadgen_forms`, progress.formsCursor);
  if (!reply.value) return { failure: reply, ...(isWorthRepeating(reply) && { progress }) };
  return { progress: { ...progress, forms: reply.value.ids, formsCursor: reply.value.cursor } };
}

async function listLeads(graph: Graph, progress: Progress, forms: string[]): Promise<Step> {
  // Meta's times are whole seconds.
  const value = Math.floor(Date.parse(progress.since) / 1000) - 1;
  const filtering = JSON.stringify([{ field: 'time_created', operator: 'GREATER_THAN', value }]);
  const reply = await list(graph, `${forms[0]}/leads`, progress.leadsCursor, { filtering });
  if (!reply.value && isWorthRepeating(reply)) return { failure: reply, progress };
  const { ids: leads, cursor: leadsCursor } = reply.value ?? {};
  const failure = reply.value ? progress.failure : reply;
  return {
    leads,
    progress: { ...progress, forms: leadsCursor ? forms : forms.slice(1), leadsCursor, failure },
  };
}

export async function takeStep(graph: Graph, catchUp: CatchUp): Promise<Step> {
  const { progress } = catchUp;
  const { forms, formsCursor, failure, started_at } = progress;
  if (!forms) return askPage(graph, catchUp);
  if (forms.length > 0) return listLeads(graph, progress, forms);
  if (formsCursor !== undefined) return listForms(graph, catchUp);
  return failure ? { failure } : { caught_up_at: started_at };
}

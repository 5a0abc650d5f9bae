// Tells Meta how far each of its leads has come, through its Conversions API.
import * as v from 'valibot';
import { askGraph, type Graph } from './graph.ts';
import type { Delivery, MetaStage } from './lease.ts';
import type { Attempt } from './post.ts';

const receivedSchema = v.object({ events_received: v.literal('1') });

function eventOf({ lead_id, stage, at }: MetaStage): object {
  return {
    event_name: stage,
    event_time: Math.floor(Date.parse(at) / 1000),
    // The same in any attempt and after any restore, so that Meta can drop a repeat.
    event_id: `${lead_id}-${stage}`,
    action_source: 'system_generated',
    custom_data: { event_source: 'crm', lead_event_source: 'Vitrine' },
    user_data: { lead_id: BigInt(lead_id) },
  };
}

/**
 * Meta counts even an event that is marked as a test, so this sends none. It checks the token and
 * the dataset before the events, and so a complaint that there are no events means that both are good.
 */
async function test(graph: Graph, path: string): Promise<Attempt> {
  const schema = v.object({ events_received: v.literal('0') });
  const { status, error, reply } = await askGraph(graph, path, schema, { body: { data: [] } });
  return reply?.includes('data must be non-empty') ? {} : { status, error, reply };
}

/** Each event goes alone, because one that Meta refuses fails all that were sent with it. */
export async function sendStage(
  graph: Graph,
  dataset: string,
  { event, meta_stage }: Delivery,
): Promise<Attempt> {
  const path = `${dataset}/events`;
  if (event === 'test') return test(graph, path);
  // Its lead went at the very moment of the lease. The next lease drops it.
  if (!meta_stage) return { error: 'refused' };
  const body = { data: [eventOf(meta_stage)] };
  const { status, error, reply } = await askGraph(graph, path, receivedSchema, { body });
  return { status, error, reply };
}

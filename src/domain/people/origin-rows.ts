import type { Json, JsonObject } from '../formats/json';
import { cutText } from '../formats/text';
import { AD_IDS, plainName, SOURCES_BY_NAME } from './source-names';

// The rows that a lead has in the results. supabase/schemas/38_origins.sql has the same rules,
// and tests/db/source-names.test.ts runs one table of cases against both.

const PAID_MEDIUM =
  /^(cp[aclmv]|ppc|display|re(market|target)ing|anuncios?|(social)?ads?|(social)?paid.*|.*pag[oa]s?)$/;

/** These say less than a tag, a referrer or an ad's id does. */
const VAGUE = ['(import)', '(fbclid)'];

function clip(value: Json | undefined): string {
  const text = typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');
  return cutText(text.trim(), 200);
}

function adRowOf(context: JsonObject): string | undefined {
  return AD_IDS.find(([id]) => clip(context[id]))?.[1];
}

/** What a lead itself says of its source, before the table is asked. */
function saidIn(context: JsonObject): string {
  if (context.device_id) return '(stand)';
  if (context.manual_source) return `(${clip(context.manual_source)})`;
  const [, host = ''] = /^[^:]+:\/\/(?:www\.)?([^/:]+)/.exec(clip(context.referrer)) ?? [];
  const click = context.gclid ? '(gclid)' : context.fbclid ? '(fbclid)' : '';
  return (clip(context.utm_source) || click || host).toLowerCase();
}

/**
 * A source's own name decides first, then the stand or the team's choice, an ad's id, a tag and a
 * referrer. A name that the table does not know is its own row, and a direct visit has none.
 */
export function sourceOf({ context }: { context: JsonObject }): string {
  const [named, said, ad] = [clip(context.source_name), saidIn(context), adRowOf(context)];
  const isVague = VAGUE.includes(said);
  if (ad && !named && (isVague || !said.startsWith('('))) return ad;
  const name = named || (isVague && saidIn({ ...context, manual_source: '', fbclid: '' })) || said;
  const known = SOURCES_BY_NAME.get(plainName(name));
  if (!known?.ads) return known?.key ?? name;
  const isPaid = ad === known.ads || PAID_MEDIUM.test(plainName(clip(context.utm_medium)));
  return isPaid ? known.ads : known.key;
}

/** Its row is this in lower case. Google's ads have a campaign even where their link does not name it. */
export function campaignOf({ context }: { context: JsonObject }): string {
  return clip(context.utm_campaign) || (adRowOf(context) === 'Google Ads' ? '(gclid)' : '');
}

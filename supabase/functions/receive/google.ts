// Google Ads' lead forms: developers.google.com/google-ads/webhook/docs/implementation
import type { Field, Post } from '../../../src/domain/sources/post.ts';
import { readJson } from '../_shared/read-json.ts';
import { refusal } from '../_shared/requests.ts';
import { isObject, isSecret, type Kind, objectsIn } from './kind.ts';

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** A standard column's id is the same in every language. A question of the advertiser's own has only its wording to go by. */
function fieldOf(column: Record<string, unknown>): Field {
  const [id, wording] = [textOf(column.column_id), textOf(column.column_name)];
  const isStandard = /^(?:(?:FULL|FIRST|LAST)_NAME|EMAIL|PHONE_NUMBER|CITY|REGION|JOB_TITLE)$/.test(
    id,
  );
  return [isStandard ? id : wording || id, textOf(column.string_value)];
}

function postOf(sent: Record<string, unknown>): Post {
  // Google sends the campaign's number, and never its name.
  const context = {
    gclid: textOf(sent.gcl_id),
    utm_campaign: textOf(sent.campaign_id).replace(/^0$/, ''),
  };
  return {
    vendor_id: textOf(sent.lead_id) || undefined,
    fields: objectsIn(sent.user_column_data).map(fieldOf),
    context: Object.fromEntries(Object.entries(context).filter(([, value]) => value)),
    at: textOf(sent.lead_submit_time) || undefined,
    test: String(sent.is_test) === 'true',
  };
}

export const google: Kind = {
  maxKilobytes: 64,
  async read({ request, body }, { secret }) {
    if (request.method !== 'POST') return refusal(405, 'Google posts its leads here.');
    const sent = readJson(new TextDecoder().decode(body));
    if (!isObject(sent)) return refusal(400, 'The body must be a JSON object.');
    return isSecret(sent.google_key, secret) ? [postOf(sent)] : refusal(401, 'Wrong google_key.');
  },
  answer: () => Response.json({}),
};

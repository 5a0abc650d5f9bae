import * as v from 'valibot';
import {
  type Conversion,
  conversionSchema,
  type GoogleActions,
  googleActionsSchema,
} from '@/domain/results/google-conversions';
import { callAsUser } from './session';

export function readGoogleActions(): Promise<GoogleActions> {
  return callAsUser('read_google_actions', {}, googleActionsSchema);
}

/** An empty name turns its stage off, and one that is left out stays as it is. */
export function saveGoogleActions({ meeting, contract }: GoogleActions): Promise<unknown> {
  const args = { meeting: meeting ?? null, contract: contract ?? null };
  return callAsUser('save_google_actions', args, v.unknown());
}

export function readGoogleConversions(): Promise<Conversion[]> {
  return callAsUser('read_google_conversions', {}, v.array(conversionSchema));
}

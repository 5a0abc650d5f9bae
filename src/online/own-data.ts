import * as v from 'valibot';
import { type OwnData, ownDataSchema } from '@/domain/people/own-data';
import { callAsCandidate } from '@/remote/candidate';

export function readOwnData(token: string): Promise<OwnData> {
  return callAsCandidate('read_candidate_data', { token }, ownDataSchema);
}

export function setContact(token: string, wanted: boolean): Promise<unknown> {
  return callAsCandidate('set_contact', { token, wanted }, v.unknown());
}

/** It takes the token of an e-mail's link, which opens no page. */
export function unsubscribe(token: string): Promise<unknown> {
  return callAsCandidate('unsubscribe', { token }, v.unknown());
}

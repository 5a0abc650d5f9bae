import * as v from 'valibot';
import { type OwnData, ownDataSchema } from '@/domain/people/own-data';
import { callAsCandidate } from '@/remote/candidate';

export function readOwnData(token: string): Promise<OwnData> {
  return callAsCandidate('read_candidate_data', { token }, ownDataSchema);
}

export function setContact(token: string, wanted: boolean): Promise<unknown> {
  return callAsCandidate('set_contact', { token, wanted }, v.unknown());
}

/** It takes the token of an e-mail's link, which opens no page. A wrong address is only stopped, and opts nobody out. */
export function unsubscribe(token: string, wrong_address: boolean): Promise<unknown> {
  return callAsCandidate('unsubscribe', { token, wrong_address }, v.unknown());
}

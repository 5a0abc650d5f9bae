import * as v from 'valibot';
import {
  type Candidate,
  type CandidateMeeting,
  candidateSchema,
  type MeetingAnswer,
} from '@/domain/candidate/candidate';
import { storableText } from '@/domain/formats/text';
import { callAsCandidate } from '@/remote/candidate';

// What a candidate's own page asks of the server.

export function readCandidate(token: string): Promise<Candidate> {
  return callAsCandidate('read_candidate', { token }, candidateSchema);
}

/** The server refuses with `meeting_changed` if the meeting is no longer as the page showed it. */
export function answerMeeting(
  token: string,
  { plan }: CandidateMeeting,
  answer: MeetingAnswer,
  message: string,
): Promise<unknown> {
  const args = { token, plan: JSON.stringify(plan), answer, message: storableText(message) };
  return callAsCandidate('answer_meeting', args, v.unknown());
}

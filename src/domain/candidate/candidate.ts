import * as v from 'valibot';
import { candidateCofSchema } from '../cof/cof';

// What the server says on a candidate's own page. docs/database.md describes each key.

const meetingSchema = v.object({
  /** It says exactly which meeting this is. A booking has its lead's id, its slot as the time, and no place. */
  plan: v.object({ booking: v.string(), day: v.string(), time: v.string(), place: v.string() }),
  /** A booking's fair, by its id. */
  fair: v.nullable(v.string()),
  state: v.picklist(['scheduled', 'requested', 'confirmed', 'waitlisted', 'cancelled']),
  /** It still takes an answer. */
  is_open: v.boolean(),
  answer: v.nullable(v.picklist(['confirmed', 'anotherTime'])),
  /** What a calendar knows it by. */
  event: v.object({ id: v.string(), sequence: v.number() }),
});

export const candidateSchema = v.object({
  name: v.string(),
  step: v.picklist(['new', 'contacted', 'meeting', 'cof', 'contract', 'paused']),
  consultant: v.nullable(
    v.object({ name: v.nullable(v.string()), whatsapp: v.nullable(v.string()) }),
  ),
  meetings: v.array(meetingSchema),
  cof: candidateCofSchema,
  opted_out: v.boolean(),
});

export type Candidate = v.InferOutput<typeof candidateSchema>;
export type CandidateMeeting = v.InferOutput<typeof meetingSchema>;
export type MeetingAnswer = NonNullable<CandidateMeeting['answer']>;

/** What each card of the page is given. `reload` never rejects, and with no connection it leaves the page as it is. */
export interface CandidateProps {
  token: string;
  candidate: Candidate;
  reload: () => Promise<void>;
}

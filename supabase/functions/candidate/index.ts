// The candidate's requests as a Supabase Edge Function. Its callers have no key.
import { callWith, fetchWith, projectKey } from '../_shared/database.ts';
import { answerCandidate } from './candidate.ts';

declare const Deno: { serve(handler: (request: Request) => Promise<Response>): void };

const key = projectKey();

Deno.serve((request) =>
  answerCandidate(request, {
    call: callWith(key),
    readFile: (path) => fetchWith(key, `/storage/v1/object/${path}`),
  }),
);

// The receiver as a Supabase Edge Function. Its callers have no key.
import { callWith, projectKey } from '../_shared/database.ts';
import { receive } from './receiver.ts';

declare const Deno: { serve(handler: (request: Request) => Promise<Response>): void };

const call = callWith(projectKey());

Deno.serve((request) => receive(request, call));

// The receiver as a Supabase Edge Function. Its callers have no key, so it uses the one that the project gives its functions.
import { callWith } from '../_shared/database.ts';
import { receive } from './receiver.ts';

declare const Deno: {
  serve(handler: (request: Request) => Promise<Response>): void;
  env: { get(name: string): string | undefined };
};

/** A project that has only the older kind of key lists none here. */
const [key = Deno.env.get('SUPABASE_SERVICE_ROLE_KEY') ?? ''] = Object.values<string>(
  JSON.parse(Deno.env.get('SUPABASE_SECRET_KEYS') || '{}'),
);

Deno.serve((request) => receive(request, callWith(key)));

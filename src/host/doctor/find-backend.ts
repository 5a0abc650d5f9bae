import * as v from 'valibot';
import { Fault } from './fault';
import type { Site } from './find-site';
import { answerOf, bodyOf, type Reply, request } from './request';

const Health = v.object({
  migrations: v.nullable(v.array(v.string())),
  open_tables: v.array(v.string()),
  /** Null if there is no such bucket. */
  media_is_public: v.nullable(v.boolean()),
  /** The same, and absent from a database that lacks its migration. */
  cof_is_public: v.nullish(v.boolean()),
  sender: v.picklist(['never', 'stopped', 'stalled', 'running']),
});

export interface Api {
  url: string;
  isEmbedded: boolean;
  health: v.InferOutput<typeof Health>;
  /** These ask as a visitor does, with the site's public key. */
  get(path: string): Promise<Reply>;
  post(path: string, body: object): Promise<Reply>;
  call(name: string, args?: object): Promise<Reply>;
}

export const PUSH_MIGRATIONS = 'Push the migrations, as docs/deploy.md shows.';

function faultOf(name: string, reply: Reply, { origin, deployment }: Site): Fault {
  const url = deployment.supabaseUrl || origin;
  // The database's errors have a code. A gateway's and a static host's have none.
  const { code } = bodyOf(reply, v.object({ code: v.string() })) ?? {};
  if (code && reply.status === 404)
    return new Fault(`The database at ${url} has no ${name}().`, PUSH_MIGRATIONS);
  if (!code && reply.status === 401) {
    return new Fault(
      `${url} refuses the site's key.`,
      "Build again, with the project's publishable key as VITE_SUPABASE_ANON_KEY.",
    );
  }
  if (!code && !deployment.supabaseUrl && reply.status < 500) {
    return new Fault(
      'This build expects a backend at its own address, and there is none.',
      'Build again, with VITE_SUPABASE_URL and VITE_SUPABASE_ANON_KEY.',
    );
  }
  return new Fault(
    `${name}() at ${url} answers ${answerOf(reply)}.`,
    'See that the project is running and not paused, and read its log.',
  );
}

/** Reaches the database that the site is built for, and asks how it is. */
export async function findBackend(site: Site): Promise<Api> {
  const { origin, deployment } = site;
  const url = deployment.supabaseUrl || origin;
  const headers = { apikey: deployment.supabaseKey, 'content-type': 'application/json', origin };
  const get: Api['get'] = (path) => request(url + path, { headers });
  const post: Api['post'] = (path, body) =>
    request(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  const call: Api['call'] = (name, args = {}) => post(`/rest/v1/rpc/${name}`, args);

  const published = await call('pull_site', { known: '' });
  if (!bodyOf(published, v.object({ epoch: v.string() })))
    throw faultOf('pull_site', published, site);
  const allowed = published.headers.get('access-control-allow-origin');
  if (url !== origin && allowed !== '*' && allowed !== origin) {
    throw new Fault(
      `${url} does not let pages of ${origin} read its answers.`,
      "Have its gateway send Access-Control-Allow-Origin for the site's address.",
    );
  }
  const reply = await call('read_health');
  const health = bodyOf(reply, Health);
  if (!health) throw faultOf('read_health', reply, site);
  return { url, isEmbedded: !deployment.supabaseUrl, health, get, post, call };
}

// The Edge Functions that anyone may call. Each is asked for something that does not exist, which
// changes nothing, and which it can only refuse in its own words if it has reached the database.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { Fault } from './fault';
import type { Api } from './find-backend';
import { answerOf, bodyOf, request } from './request';

const PROBES = {
  receive: {
    path: randomUUID(),
    body: {},
    refusal: 'There is no source at this address.',
    loss: "no source's lead arrives",
  },
  candidate: {
    path: 'cof',
    body: { token: 'doctor', pass: 'doctor' },
    refusal: 'unknown_link',
    loss: 'no candidate can download the COF or unsubscribe in one click',
  },
};

export async function checkFunction(api: Api, name: keyof typeof PROBES): Promise<string> {
  const { path, body, refusal, loss } = PROBES[name];
  // With no key, as its real callers come.
  const reply = await request(`${api.url}/functions/v1/${name}/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (bodyOf(reply, v.object({ message: v.literal(refusal) })))
    return `"${name}" answers, and reaches the database.`;

  const failing = `"${name}" answers ${answerOf(reply)}, so ${loss}.`;
  if (api.isEmbedded)
    throw new Fault(
      failing,
      "See that /functions/v1 reaches the server, and read the server's output.",
    );
  if (reply.status === 404) {
    throw new Fault(
      `"${name}" is not deployed, so ${loss}.`,
      'Deploy it, as docs/deploy.md shows.',
    );
  }
  if (reply.status === 401) {
    throw new Fault(
      `"${name}" asks its callers for a key, so ${loss}.`,
      'Deploy it again, with --no-verify-jwt.',
    );
  }
  throw new Fault(failing, "Read the function's log, under Edge Functions.");
}

// Two things that the embedded Auth does less safely than it should.
import * as v from 'valibot';

type Send = (request: Request) => Promise<Response>;

const PasswordChange = v.pipe(v.string(), v.parseJson(), v.object({ password: v.string() }));

/** Sends a request, whose `body` has been read already, to the embedded backend. */
export async function sendSafely(send: Send, request: Request, body: Buffer): Promise<Response> {
  const { url, method, headers } = request;
  const reply = await send(request);
  const call = reply.ok && `${method} ${new URL(url).pathname}`;

  // As on a hosted project, a new password ends the account's other sessions.
  if (call === 'PUT /auth/v1/user' && v.safeParse(PasswordChange, body.toString()).success) {
    await send(new Request(new URL('logout?scope=others', url), { method: 'POST', headers }));
  }
  // The rest of this reply shows whether the address already had an account.
  if (call === 'POST /auth/v1/signup') {
    const { id, aud, email } = await reply.json();
    return Response.json({ id, aud, email });
  }
  return reply;
}

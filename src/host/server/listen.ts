import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Refusal } from '../refusal';

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

export interface Listener {
  url: string;
  server: Server;
  /** Requests wait until the first call. */
  serve(handler: Handler): void;
  close(): Promise<void>;
}

function explain({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use: stop what holds it, or set another PORT.`;
  if (code === 'EACCES') return `Port ${port} needs more privileges: set a PORT above 1023.`;
  return `Cannot listen on HOST ${host} (${code}): use an address of this machine.`;
}

/** Takes the port before the slow parts of starting, so that a taken one is reported at once. */
export async function listen(host: string, port: number): Promise<Listener> {
  let release: (handler: Handler) => void;
  let current = new Promise<Handler>((resolve) => (release = resolve));
  const server = createServer(async (request, response) => {
    try {
      await (
        await current
      )(request, response);
    } catch (error) {
      if (!request.readableAborted) console.error(error);
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    }
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Refusal(explain(error, host, port));
  });

  const everywhere = host === '0.0.0.0' || host === '::';
  const name = everywhere ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    server,
    serve(handler) {
      release(handler);
      current = Promise.resolve(handler);
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

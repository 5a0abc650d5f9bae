// The programs that the deployment guide names, at the versions that it pins.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE, ROOT } from '../../src/host/paths';
import { listen } from '../../src/host/server/listen';
import { findProgram } from '../support/engines/programs';
import { run } from './fixtures';

const GUIDE = readFileSync(join(ROOT, 'docs/deploy.md'), 'utf8');

/** The guide's first line that starts so. The rehearsal runs the guide's own words. */
export function fromGuide(start) {
  const line = GUIDE.split(/\n */).find((each) => each.startsWith(start));
  if (!line) throw new Error(`docs/deploy.md has no line that starts with "${start}".`);
  return line;
}

/** Such as `deno@2.1.4`. */
export const pinned = (name) => new RegExp(`\\b${name}@[\\d.]+\\d`).exec(GUIDE)[0];

/** The environment for those programs. Wrangler needs Node.js 22, and none of them may report home. */
export async function toolEnvironment() {
  const folders = [process.env.PATH];
  if (Number.parseInt(process.versions.node) < 22) {
    const node = join(CACHE, 'node-22');
    if (!existsSync(node)) {
      if (!findProgram('micromamba'))
        throw new Error('Run the rehearsal with Node.js 22 or later.');
      await run('micromamba', ['create', '-y', '-p', node, '-c', 'conda-forge', 'nodejs=22']);
    }
    folders.unshift(join(node, 'bin'));
  }
  return {
    ...process.env,
    PATH: folders.join(delimiter),
    npm_config_yes: 'true',
    SUPABASE_YES: 'true',
    NO_COLOR: '1',
    DO_NOT_TRACK: '1',
    DENO_NO_UPDATE_CHECK: '1',
    // A package registry's mirror may have a certificate that only this system trusts.
    DENO_TLS_CA_STORE: 'system,mozilla',
    WRANGLER_SEND_METRICS: 'false',
    CLOUDFLARE_CF_FETCH_ENABLED: 'false',
  };
}

export async function freePort() {
  const probe = await listen('127.0.0.1', 0);
  await probe.close();
  return new URL(probe.url).port;
}

/** Starts a server through npx, and gives the address that `ready` finds in what it prints. */
export async function startTool(args, ready, options) {
  // npx starts the program as its own child, so they get a process group to be stopped by.
  const child = spawn('npx', args, { ...options, detached: true });
  const exited = once(child, 'exit');
  let log = '';
  const url = await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(log)), reject);
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        const [, address] = ready.exec((log += chunk)) ?? [];
        if (address) resolve(address);
      });
    }
  });
  return { url, log: () => log, stop: (signal) => (process.kill(-child.pid, signal), exited) };
}

/** One of the Edge Functions, under Deno. */
export async function startFunction(name, settings) {
  // Left to itself, it would listen on port 8000 of every address.
  const program = `const { serve } = Deno;
    Deno.serve = (handler) => serve({ hostname: '127.0.0.1', port: 0 }, handler);
    await import('./index.ts');`;
  const args = [pinned('deno'), 'eval', '--node-modules-dir=none', '--no-lock', program];
  return startTool(args, /Listening on (\S+)/, {
    cwd: join(ROOT, 'supabase/functions', name),
    env: {
      ...(await toolEnvironment()),
      ALLOW_LOCAL_DESTINATIONS: '1',
      ...settings,
    },
  });
}

/** A `key` and `cert` for 127.0.0.1, and the file of the `authority` that signed it. Deno checks even a local server's. */
export async function localCertificate(folder) {
  const make = (options) =>
    run('openssl', `req -x509 -newkey rsa:2048 -nodes -days 2 ${options}`.split(' '), {
      cwd: folder,
    });
  await make('-keyout ca.key -out ca.pem -subj /CN=authority');
  await make(
    '-keyout key.pem -out cert.pem -subj /CN=server -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE',
  );
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => readFileSync(join(folder, name)));
  return { key, cert, authority: join(folder, 'ca.pem') };
}

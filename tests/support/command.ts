import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../src/host/paths';
import { QUICK_WASM } from './v8';
import { SITE_ENV } from './webhooks';

export const CLI = 'src/host/cli.js';

/** The real `vitrine` command, in a process of its own with only the given settings. */
export function runCommand(settings, options = {}) {
  const { args = [], nodeArgs = [], cwd = tmpdir(), program = join(ROOT, CLI) } = options;
  const child = spawn(process.execPath, [...QUICK_WASM, ...nodeArgs, program, ...args], {
    cwd,
    env: { PATH: process.env.PATH, PORT: '0', ...SITE_ENV, ...settings },
  });
  const command = {
    stdout: '',
    stderr: '',
    exitCode: once(child, 'close').then(([code]) => code),
    stop: (signal = 'SIGTERM') => (child.kill(signal), command.exitCode),
    /** The site's address, once the command has printed it. */
    url: () =>
      new Promise((resolve, reject) => {
        const look = () => {
          const [, url] = /Site +(\S+).*Data /s.exec(command.stdout) ?? [];
          if (url) resolve(url);
        };
        child.stdout.on('data', look);
        command.exitCode.then(() => reject(new Error(command.stderr)));
        look();
      }),
  };
  child.stdout.on('data', (chunk) => (command.stdout += chunk));
  child.stderr.on('data', (chunk) => (command.stderr += chunk));
  return command;
}

import { loadEnvFile } from './env-file';
import { Refusal } from './refusal';
import { readSettings, type Settings } from './settings';

const COMMANDS: Record<string, () => Promise<{ run(settings: Settings): Promise<void> }>> = {
  start: () => import('./commands/start'),
  dev: () => import('./commands/dev'),
  demo: () => import('./commands/demo'),
  build: () => import('./commands/build'),
};

const USAGE = `Usage: vitrine [command]

  start   serve the site and its backend (the default)
  build   write the site to ./dist, for a static host
  dev     serve with hot reloading
  demo    serve a copy full of examples, from a data folder of its own
  doctor  check a deployment from outside: vitrine doctor <site address>
  files   back up a project's uploads: vitrine files save|restore <its address> <folder>

Settings come from the environment or ./.env: see docs/settings.md.`;

const [name = 'start', ...extra] = process.argv.slice(2);

try {
  if (['help', '--help', '-h'].includes(name)) console.log(USAGE);
  // It sees a site as a visitor does, so it reads no setting.
  else if (name === 'doctor') await (await import('./commands/doctor')).run(extra);
  else if (name === 'files') await (await import('./commands/files')).run(extra);
  else {
    const load = Object.hasOwn(COMMANDS, name) && extra.length === 0 && COMMANDS[name];
    if (!load) throw new Refusal(`Unknown command "${[name, ...extra].join(' ')}".\n\n${USAGE}`);
    loadEnvFile('.env');
    const settings = readSettings(process.env);
    await (await load()).run(settings);
  }
} catch (error) {
  console.error(error instanceof Refusal ? error.message : error);
  process.exit(1);
}

import { startExampleCrm } from '../demo/example-crm';
import { folderPassword, TEAM } from '../demo/example-team';
import { ensureExamples } from '../demo/examples';
import { keepMailLocal } from '../demo/local-mail';
import { readSettings, type Settings } from '../settings';
import { serve } from './serve';
import { builtSite } from './start';

/** A browser keeps one store for each address, and the examples must not mix with real leads. */
const DEMO_PORT = 4174;

/** The app on a data folder of its own, with no hosted project or outside webhook, full of examples. */
export async function run(given: Settings): Promise<void> {
  const settings = {
    ...given,
    port: process.env.PORT ? given.port : DEMO_PORT,
    dataDir: `${given.dataDir}-demo`,
    allowsLocalDestinations: true,
    site: readSettings({}).site,
  };
  await serve(
    settings,
    (_listener, backend) => builtSite(settings, backend),
    async (backend) => {
      const password = given.admin.password ?? folderPassword(backend);
      await ensureExamples(backend, password, Date.now());
      await keepMailLocal(backend);
      await startExampleCrm(backend);
      return [
        ...TEAM.map(({ role, email }) => `${email.padEnd(23)}${role}`),
        `Password for all       ${given.admin.password ? '(ADMIN_PASSWORD)' : password}`,
        '',
        'Every person is an example. Open /estande in another browser profile to set up a tablet.',
        'No e-mail leaves this machine: each is printed here, with its links and codes.',
      ];
    },
  );
}

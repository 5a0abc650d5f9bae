import { exampleLeads } from '../demo/example-leads';
import { addExampleSellers } from '../demo/example-sellers';
import { insertLeads } from '../demo/insert-leads';
import { readSettings, type Settings } from '../settings';
import { serve } from './serve';
import { builtSite } from './start';

const LEADS = 400;

/** A browser keeps one store for each address, and the examples must not mix with real leads. */
const DEMO_PORT = 4174;

/** The app on a data folder of its own, with no hosted project or webhook, full of examples. */
export async function run(given: Settings): Promise<void> {
  const settings = {
    ...given,
    port: process.env.PORT ? given.port : DEMO_PORT,
    dataDir: `${given.dataDir}-demo`,
    build: readSettings({}).build,
  };
  await serve(settings, async (_listener, opening) => {
    const backend = await opening!;
    const [used] = await backend.query(
      'select from public.form_submissions union all select from public.erased_submissions limit 1',
    );
    if (!used) {
      const [sellers, leads] = [await addExampleSellers(backend), exampleLeads(LEADS, Date.now())];
      for (const { work } of leads) work.owner_id = sellers.get(work.owner);
      await insertLeads(backend, leads);
    }
    return builtSite(settings, opening);
  });
}

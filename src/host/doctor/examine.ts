import {
  checkCofBucket,
  checkMigrations,
  checkPrivacy,
  checkSender,
  checkSignUp,
  checkStorage,
  checkTestLead,
} from './backend-checks';
import { Fault } from './fault';
import { findBackend } from './find-backend';
import { findSite } from './find-site';
import { checkFunction } from './function-checks';
import {
  checkAssets,
  checkHeaders,
  checkHttps,
  checkPages,
  checkRoutes,
  checkServiceWorker,
} from './site-checks';

/** Prints a line for each check, with a remedy under each fault, and gives whether all passed. */
export async function examine(address: string, print: (line: string) => void): Promise<boolean> {
  let faults = 0;

  async function check<Found>(
    name: string,
    run: () => Found | Promise<Found>,
    describe: (found: Found) => string = String,
  ): Promise<Found | undefined> {
    try {
      const found = await run();
      print(`ok     ${name}: ${describe(found)}`);
      return found;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      print(`FAULT  ${name}: ${error.message}\n       ${error.remedy}`);
      faults += 1;
      return undefined;
    }
  }

  const site = await check(
    'Site',
    () => findSite(address),
    ({ origin }) => `${origin} is a Vitrine build.`,
  );
  if (!site) return false;
  await check('HTTPS', () => checkHttps(site));
  await check('Headers', () => checkHeaders(site));
  await check('Pages', () => checkPages(site));
  await check('Routes', () => checkRoutes(site));
  await check('Service worker', () => checkServiceWorker(site));
  await check('Assets', () => checkAssets(site));

  const api = await check(
    'Backend',
    () => findBackend(site),
    ({ url }) => `${url} gives the published content.`,
  );
  if (api) {
    await check('Migrations', () => checkMigrations(api, site.deployment.migrations));
    // First, so that the next check has a lead to try to read.
    await check('Test lead', () => checkTestLead(api));
    await check('Privacy', () => checkPrivacy(api));
    await check('Sign-up', () => checkSignUp(api));
    await check('Storage', () => checkStorage(api));
    await check('COF', () => checkCofBucket(api));
    await check('Sources', () => checkFunction(api, 'receive'));
    await check('Candidates', () => checkFunction(api, 'candidate'));
    await check('Sender', () => checkSender(api));
  }

  const count = `${faults || 'No'} ${faults > 1 ? 'faults' : 'fault'} found.`;
  print(`\n${count}${api ? '' : ' The checks that need the backend did not run.'}`);
  return faults === 0;
}

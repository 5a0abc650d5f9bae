import { ensureBuild } from '../../src/host/build/compile';

/** Builds once for all workers, and only if the sources have changed. */
export default async function globalSetup() {
  process.env.VITRINE_TEST_BUILD = await ensureBuild();
}

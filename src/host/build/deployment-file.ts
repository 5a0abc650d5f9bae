import * as v from 'valibot';

/**
 * Tells `vitrine doctor` what this site expects, whichever release the doctor is from. It is
 * public, so it holds nothing that a visitor must not know.
 */
export const DEPLOYMENT_FILE = '/deployment.json';

export const DeploymentFile = v.object({
  /** Empty means the site's own origin. */
  supabaseUrl: v.union([v.literal(''), v.pipe(v.string(), v.url())]),
  supabaseKey: v.string(),
  migrations: v.array(v.string()),
  headers: v.record(v.string(), v.string()),
  pages: v.array(v.pipe(v.string(), v.startsWith('/'))),
});
export type DeploymentFile = v.InferOutput<typeof DeploymentFile>;

import type { FormId } from './domain/capture/lead';
import { SAME_ORIGIN_KEY } from './domain/same-origin-key';

/** Where a site sends its leads. One build serves them all: see `host/build/stamp.ts`. */
export interface Deployment {
  /** Empty means that the API is on the site's own origin. */
  supabaseUrl: string;
  supabaseKey: string;
  /** Each form's fixed webhook. Empty means none. */
  webhooks: Record<FormId, string>;
}

const scope: {
  document?: { getElementById(id: string): { textContent: string | null } | null };
  workerDeployment?: Deployment;
} & typeof globalThis = globalThis;
const onPage = scope.document?.getElementById('deployment')?.textContent;

/** Read whole and once, so an address never meets another's key. The server's render has none, and needs none. */
export const deployment: Deployment = (onPage ? JSON.parse(onPage) : scope.workerDeployment) ?? {
  supabaseUrl: '',
  supabaseKey: SAME_ORIGIN_KEY,
  webhooks: { contact: '', scheduling: '' },
};

/** The deployment's fixed webhook for a form, and the one that admins configured if it differs. */
export function webhooksFor(form: FormId, configured: string): string[] {
  return [...new Set([deployment.webhooks[form], configured])].filter(Boolean);
}

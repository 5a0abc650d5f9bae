import type { Deployment } from '../../deployment';
import { SAME_ORIGIN_KEY } from '../../domain/same-origin-key';
import type { SiteSettings } from '../settings';

// A build holds no setting. They are written into each page and into the service worker as those are
// served or exported, and `src/deployment.ts` reads them there.

export function deploymentOf(settings: SiteSettings): Deployment {
  return {
    supabaseUrl: settings.VITE_SUPABASE_URL,
    supabaseKey: settings.VITE_SUPABASE_ANON_KEY || SAME_ORIGIN_KEY,
    webhooks: {
      contact: settings.VITE_LEAD_WEBHOOK_URL,
      scheduling: settings.VITE_SCHEDULING_WEBHOOK_URL,
    },
  };
}

/** Data for a page's scripts. No text in it can end the element. */
export function jsonElement(id: string, value: object): string {
  const json = JSON.stringify(value).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${id}">${json}</script>`;
}

/** It goes in the head, so that it comes before any element to which an admin has given the same id. */
export function stampPage(html: string, deployment: Deployment): string {
  return html.replace('</head>', (end) => jsonElement('deployment', deployment) + end);
}

/** Background Sync runs with no page to read. A changed setting also makes the worker a new release. */
export function stampWorker(script: string, deployment: Deployment): string {
  return `self.workerDeployment=${JSON.stringify(deployment)};\n${script}`;
}

import type { SubmissionContext } from '@/domain/submissions/submission';

const KEY = 'vitrine:campaign';
const PARAMETERS = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content'] as const;
const MAX_LENGTH = 150;

let landingQuery = '';

function campaignIn(query: string): SubmissionContext {
  const found = new Map(
    [...new URLSearchParams(query)].map(([name, value]) => [name.toLowerCase(), value]),
  );
  return Object.fromEntries(
    PARAMETERS.filter((name) => found.get(name)).map((name) => [
      name,
      found.get(name)?.slice(0, MAX_LENGTH),
    ]),
  );
}

/** Keeps the landing page's UTM parameters for this tab, since the form may be pages away. */
export function rememberCampaign(query: string): void {
  const tagged = Object.keys(campaignIn(query)).length > 0;
  if (tagged) landingQuery = query;
  try {
    if (tagged) sessionStorage.setItem(KEY, query);
    else landingQuery = sessionStorage.getItem(KEY) ?? '';
  } catch {
    // With storage blocked, the campaign lasts until the page is reloaded.
  }
}

export function landingCampaign(): SubmissionContext {
  return campaignIn(landingQuery);
}

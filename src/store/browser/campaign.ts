import type { LeadContext } from '@/domain/leads/lead';
import { readInTab, writeInTab } from './tab-storage';

const KEY = 'vitrine:campaign';
const PARAMETERS = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content'] as const;
const MAX_LENGTH = 150;

function campaignIn(query: string): LeadContext {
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
  if (Object.keys(campaignIn(query)).length > 0) writeInTab(KEY, query);
}

export function landingCampaign(): LeadContext {
  return campaignIn(readInTab(KEY) ?? '');
}

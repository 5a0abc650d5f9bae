import { addDays, dayOf } from '../../domain/formats/time';
import { campaigns } from '../../domain/site/content/campaigns';
import { events, type FairEvent } from '../../domain/site/content/events';
import { numbered } from '../../domain/site/content/site-fields';
import { readFrom } from '../../domain/site/fields/document';
import { asSlug } from '../../domain/site/fields/typed-input';
import { campaignFrom } from '../../domain/site/pages/copying';
import { pagesOf } from '../../domain/site/pages/pages';
import type { StoredDocuments } from '../../domain/sync/snapshot';

export const CAMPAIGNS = [
  { name: 'Exemplo Stories', base: 'home_franchise', source: 'instagram' },
  { name: 'Exemplo Loja de rua', base: 'store', source: 'facebook' },
].map((campaign) => ({ ...campaign, tag: asSlug(campaign.name) }));

/** A fair of four days, whose third is the day of `now`. */
export function exampleFair(now: number): FairEvent {
  const dates = [-2, -1, 0, 1].map((days) => addDays(dayOf(now), days));
  return {
    ...events.defaults.items[0]!,
    id: 'feira-de-exemplo',
    slug: 'feira-de-exemplo',
    name: 'Feira de Exemplo',
    days: numbered(dates.map((date) => ({ date, opens: '09:00', closes: '21:00' }))),
    slotCapacity: 8,
    bannerText: 'Visite-nos na Feira de Exemplo',
    venue: 'Centro de Convenções de Exemplo',
    address: 'Rua do Exemplo, 100, São Paulo, SP',
    transit: 'Estação Exemplo do metrô',
  };
}

export function hasFairOn(stored: StoredDocuments, now: number): boolean {
  const fair = readFrom(stored, events).items.find(({ id }) => id === exampleFair(now).id);
  return fair?.days.some(({ date }) => date === dayOf(now)) ?? false;
}

/** The documents to write, so that the site has the example campaigns and the fair is on at `now`. */
export function exampleDocuments(stored: StoredDocuments, now: number): StoredDocuments {
  const [fair, fairs] = [exampleFair(now), readFrom(stored, events).items];
  const items = fairs.some(({ id }) => id === fair.id)
    ? fairs.map((held) => (held.id === fair.id ? { ...held, days: fair.days } : held))
    : [...fairs.map((past) => ({ ...past, bookingsOpen: false, bannerText: '' })), fair];
  const written: StoredDocuments = { [events.key]: { items } };
  for (const { name, base, tag } of CAMPAIGNS) {
    const site = { ...stored, ...written };
    if (readFrom(site, campaigns).items.some((held) => held.tag === tag)) continue;
    const page = pagesOf(site).find(({ id }) => id === base)!;
    const [, copy] = campaignFrom(site, page, name);
    // The example leads name it by a tag that is the same in every demo.
    const [added, ...others] = readFrom(copy, campaigns).items;
    Object.assign(written, copy, { [campaigns.key]: { items: [{ ...added, tag }, ...others] } });
  }
  return written;
}

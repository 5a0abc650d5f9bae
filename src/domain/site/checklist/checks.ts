import type { FormId } from '../../capture/lead';
import { formatMoney } from '../../formats/money';
import { formatDay } from '../../formats/time';
import { inLanguage, type InLanguage, type Language, LOCALES } from '../../language';
import type { StoredDocuments } from '../../sync/snapshot';
import { appIcons, company, logo } from '../content/brand';
import { claims } from '../content/claims';
import { contactForm } from '../content/contact-form';
import { events, type FairEvent } from '../content/events';
import { type FranchiseModel, models } from '../content/models';
import { documentsOf } from '../content/registry';
import { segments } from '../content/segments';
import { notHidden } from '../content/site-fields';
import { eventDays, weekdayOf } from '../events';
import { type AnyDocument, type DocumentDefinition, readDocument } from '../fields/document';
import { entriesOf } from '../fields/entries';
import type { Fields, Values } from '../fields/fields';
import { messages } from './messages';

/** Where a finding is settled: a document, and the path of the field to start at. */
type Fix = [document: AnyDocument, field: string];

export interface Finding {
  title: string;
  detail: string;
  fixes: Fix[];
}

interface Site {
  read<F extends Fields>(definition: DocumentDefinition<F>): Values<F>;
  stored: StoredDocuments;
  today: string;
  language: Language;
  /** The forms whose leads a destination or a fixed webhook gets, whatever the documents say. */
  posted: readonly FormId[];
  t: InLanguage<typeof messages>;
}

type Check = (site: Site) => Finding | undefined;

const investment: Check = ({ read, t }) => {
  const { investmentMin, investmentMax } = read(claims);
  const prices = notHidden(read(models).items).map((model) => model.investment);
  const claimed = t.range(formatMoney(investmentMin), formatMoney(investmentMax));
  const actual = t.range(formatMoney(Math.min(...prices)), formatMoney(Math.max(...prices)));
  if (claimed === actual) return undefined;
  const detail = t.investmentDetail(claimed, actual);
  const fixes: Fix[] = [
    [claims, 'investmentMin'],
    [models, 'items'],
  ];
  return { title: t.investment, detail, fixes };
};

/** Below this, a price is a slip, such as 14.99 for 14.997. */
const LEAST_PRICE = 1000;

const lowPrice: Check = ({ read, t }) => {
  const model = notHidden(read(models).items).find((each) => each.investment < LEAST_PRICE);
  if (!model) return undefined;
  const detail = t.lowPriceDetail(model.name, formatMoney(model.investment));
  return { title: t.lowPrice, detail, fixes: [[models, `items.${model.id}.investment`]] };
};

const revenue: Check = ({ read, t }) => {
  const [cheapest, ...others] = notHidden(read(models).items).toSorted(
    (a, b) => a.investment - b.investment,
  );
  const earns = (model: FranchiseModel): number => model.revenueMin + model.revenueMax;
  if (!cheapest || others.some((model) => earns(model) >= earns(cheapest))) return undefined;
  const { id, name, investment: price, revenueMax } = cheapest;
  const detail = t.revenueDetail(name, formatMoney(price), formatMoney(revenueMax));
  return { title: t.revenue, detail, fixes: [[models, `items.${id}.revenueMin`]] };
};

const payback: Check = ({ read, t }) => {
  const [segment] = notHidden(read(segments).items).toSorted((a, b) => a.roiMonths - b.roiMonths);
  const [model] = notHidden(read(models).items).toSorted((a, b) => a.paybackMin - b.paybackMin);
  if (!segment || !model || segment.roiMonths >= model.paybackMin) return undefined;
  const detail = t.paybackDetail(segment.name, segment.roiMonths, model.paybackMin);
  const fixes: Fix[] = [
    [segments, `items.${segment.id}.roiMonths`],
    [models, `items.${model.id}.paybackMin`],
  ];
  return { title: t.payback, detail, fixes };
};

const partners: Check = ({ read, t, language }) => {
  const sum = notHidden(read(segments).items).reduce(
    (total, segment) => total + segment.partners,
    0,
  );
  const { franchisees } = read(claims);
  if (sum <= franchisees) return undefined;
  const locale = LOCALES[language];
  const detail = t.partnersDetail(sum.toLocaleString(locale), franchisees.toLocaleString(locale));
  const fixes: Fix[] = [
    [segments, 'items'],
    [claims, 'franchisees'],
  ];
  return { title: t.partners, detail, fixes };
};

/** An event with bookings closed and no banner is only a record of the past. */
function advertised({ read }: Site): FairEvent[] {
  return read(events).items.filter((event) => event.bookingsOpen || event.bannerText);
}

function datesOf({ id, days }: FairEvent): Fix {
  return [events, `items.${id}.days.${days[0]?.id}.date`];
}

const pastEvent: Check = (site) => {
  const { t, today, language } = site;
  for (const event of advertised(site)) {
    const last = eventDays(event).at(-1)?.date;
    if (!last || last >= today) continue;
    const detail = t.pastEventDetail(event.name, formatDay(last, language));
    return { title: t.pastEvent, detail, fixes: [datesOf(event)] };
  }
  return undefined;
};

const weekdays: Check = (site) => {
  const { t, language } = site;
  for (const event of advertised(site)) {
    const day = eventDays(event).find(({ date, weekday }) => weekday !== weekdayOf(date));
    if (!day) continue;
    const detail = t.weekdaysDetail(
      formatDay(day.date, language),
      day.weekday,
      weekdayOf(day.date),
    );
    return { title: t.weekdays, detail, fixes: [datesOf(event)] };
  }
  return undefined;
};

/** A contract "at the fair", within one line of the offer. */
const SIGNED_AT_FAIR = /(contrat|assin|fech).*\b(n[ao]|durante [ao]) (feira|evento|estande)/i;

const fairOffer: Check = (site) => {
  for (const event of advertised(site)) {
    const field = (['offer', 'offerTerms'] as const).find((name) =>
      SIGNED_AT_FAIR.test(event[name]),
    );
    if (!field) continue;
    const fixes: Fix[] = [[events, `items.${event.id}.${field}`]];
    return { title: site.t.fairOffer, detail: site.t.fairOfferDetail(event.name), fixes };
  }
  return undefined;
};

const samples: Check = ({ stored, t }) => {
  const found = documentsOf(stored).flatMap((definition) =>
    entriesOf(definition.fields, readDocument(definition, stored[definition.key]))
      .filter(({ path, value }) => /(^|\.)sample$/.test(path) && value === true)
      .map(({ path }): Fix => [definition, path]),
  );
  if (found.length === 0) return undefined;
  const fixes = found.filter(([definition], index) => definition !== found[index - 1]?.[0]);
  return { title: t.samples, detail: t.samplesDetail(found.length), fixes };
};

const webhook: Check = ({ read, t, posted }) => {
  const fixes: Fix[] = [];
  if (!posted.includes('contact') && !read(contactForm).webhookUrl) {
    fixes.push([contactForm, 'webhookUrl']);
  }
  const event = read(events).items.find(
    ({ bookingsOpen, webhookUrl }) => bookingsOpen && !posted.includes('scheduling') && !webhookUrl,
  );
  if (event) fixes.push([events, `items.${event.id}.webhookUrl`]);
  return fixes.length > 0 ? { title: t.webhook, detail: t.webhookDetail, fixes } : undefined;
};

const brand: Check = ({ read, t }) => {
  const { text, imageUrl, onDark } = read(logo);
  const fixes: Fix[] = [];
  if (text === logo.defaults.text) fixes.push([logo, 'text']);
  else if (imageUrl === logo.defaults.imageUrl && !onDark) fixes.push([logo, 'imageUrl']);
  if (!read(appIcons).small) fixes.push([appIcons, 'small']);
  return fixes.length > 0 ? { title: t.brand, detail: t.brandDetail, fixes } : undefined;
};

const legalDetails: Check = ({ read, t }) => {
  const details = read(company);
  const missing = (['legalName', 'cnpj', 'address'] as const).find((name) => !details[name]);
  return missing && { title: t.company, detail: t.companyDetail, fixes: [[company, missing]] };
};

/** The default copy counts the models in words. */
const modelCount: Check = ({ read, stored, t }) => {
  const { length } = notHidden(read(models).items);
  if (length === models.defaults.items.length) return undefined;
  const fixes = documentsOf(stored).flatMap((definition) =>
    entriesOf(definition.fields, readDocument(definition, stored[definition.key]))
      .filter(({ value }) => typeof value === 'string' && /quatro (jeitos|modelos)/i.test(value))
      .map(({ path }): Fix => [definition, path]),
  );
  return fixes.length > 0
    ? { title: t.modelCount, detail: t.modelCountDetail(length), fixes }
    : undefined;
};

const CHECKS = [
  samples,
  brand,
  legalDetails,
  modelCount,
  webhook,
  pastEvent,
  weekdays,
  fairOffer,
  lowPrice,
  investment,
  revenue,
  payback,
  partners,
];

export const CHECK_COUNT = CHECKS.length;

/** What the owner has yet to settle. `today` is the São Paulo day, as `YYYY-MM-DD`. */
export function goLiveFindings(
  stored: StoredDocuments,
  today: string,
  language: Language,
  posted: readonly FormId[] = [],
): Finding[] {
  const read: Site['read'] = (definition) => readDocument(definition, stored[definition.key]);
  const site = { read, stored, today, language, posted, t: inLanguage(messages, language) };
  return CHECKS.flatMap((check) => check(site) ?? []);
}

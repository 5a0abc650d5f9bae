import { claims } from '@/domain/documents/claims';
import { contactForm } from '@/domain/documents/contact-form';
import {
  type AnyDocument,
  type DocumentDefinition,
  readDocument,
} from '@/domain/documents/document';
import { entriesOf } from '@/domain/documents/entries';
import { events } from '@/domain/documents/events';
import type { Fields, Values } from '@/domain/documents/fields';
import { type FranchiseModel, models } from '@/domain/documents/models';
import { DOCUMENTS } from '@/domain/documents/registry';
import { segments } from '@/domain/documents/segments';
import type { StoredDocuments } from '@/domain/documents/snapshot';
import { eventDays, weekdayOf } from '@/domain/events';
import { type Language, LOCALES } from '@/domain/language';
import { formatMoney } from '@/domain/money';
import { webhooksFor } from '@/domain/submissions/webhook';
import { formatDay } from '@/domain/time';
import { messages } from './messages';

export interface Finding {
  title: string;
  detail: string;
  /** Where it is fixed. */
  documents: AnyDocument[];
}

interface Site {
  read<F extends Fields>(definition: DocumentDefinition<F>): Values<F>;
  stored: StoredDocuments;
  today: string;
  language: Language;
  t: typeof messages.pt;
}

type Check = (site: Site) => Finding | undefined;

const investment: Check = ({ read, t }) => {
  const { investmentMin, investmentMax } = read(claims);
  const prices = read(models).items.map((model) => model.investment);
  const claimed = t.range(formatMoney(investmentMin), formatMoney(investmentMax));
  const actual = t.range(formatMoney(Math.min(...prices)), formatMoney(Math.max(...prices)));
  if (claimed === actual) return undefined;
  const detail = t.investmentDetail(claimed, actual);
  return { title: t.investment, detail, documents: [claims, models] };
};

const revenue: Check = ({ read, t }) => {
  const [cheapest, ...others] = read(models).items.toSorted((a, b) => a.investment - b.investment);
  const earns = (model: FranchiseModel): number => model.revenueMin + model.revenueMax;
  if (!cheapest || others.some((model) => earns(model) >= earns(cheapest))) return undefined;
  const { name, investment: price, revenueMax } = cheapest;
  const detail = t.revenueDetail(name, formatMoney(price), formatMoney(revenueMax));
  return { title: t.revenue, detail, documents: [models] };
};

const payback: Check = ({ read, t }) => {
  const segment = Math.min(...read(segments).items.map(({ roiMonths }) => roiMonths));
  const model = Math.min(...read(models).items.map(({ paybackMin }) => paybackMin));
  if (segment >= model) return undefined;
  const detail = t.paybackDetail(segment, model);
  return { title: t.payback, detail, documents: [segments, models] };
};

const partners: Check = ({ read, t, language }) => {
  const sum = read(segments).items.reduce((total, segment) => total + segment.partners, 0);
  const { franchisees } = read(claims);
  if (sum <= franchisees) return undefined;
  const locale = LOCALES[language];
  const detail = t.partnersDetail(sum.toLocaleString(locale), franchisees.toLocaleString(locale));
  return { title: t.partners, detail, documents: [segments, claims] };
};

/** An event with bookings closed and no banner is only a record of the past. */
function advertised({ read }: Site): typeof events.defaults.items {
  return read(events).items.filter((event) => event.bookingsOpen || event.bannerText);
}

const pastEvent: Check = (site) => {
  const { t, today, language } = site;
  for (const event of advertised(site)) {
    const last = eventDays(event).at(-1)?.date;
    if (!last || last >= today) continue;
    const detail = t.pastEventDetail(event.name, formatDay(last, language));
    return { title: t.pastEvent, detail, documents: [events] };
  }
  return undefined;
};

const weekdays: Check = (site) => {
  const { t, language } = site;
  const day = advertised(site)
    .flatMap(eventDays)
    .find(({ date, weekday }) => weekday !== weekdayOf(date));
  if (!day) return undefined;
  const detail = t.weekdaysDetail(formatDay(day.date, language), day.weekday, weekdayOf(day.date));
  return { title: t.weekdays, detail, documents: [events] };
};

const samples: Check = ({ stored, t }) => {
  const found = DOCUMENTS.flatMap((definition) =>
    entriesOf(definition.fields, readDocument(definition, stored[definition.key]))
      .filter(({ path, value }) => /(^|\.)sample$/.test(path) && value === true)
      .map(() => definition),
  );
  if (found.length === 0) return undefined;
  const detail = t.samplesDetail(found.length);
  return { title: t.samples, detail, documents: [...new Set(found)] };
};

const webhook: Check = ({ read, t }) => {
  const leads = webhooksFor('contact', read(contactForm).webhookUrl).length > 0;
  const bookings = read(events).items.every(
    (event) => !event.bookingsOpen || webhooksFor('scheduling', event.webhookUrl).length > 0,
  );
  if (leads && bookings) return undefined;
  const documents = [...(leads ? [] : [contactForm]), ...(bookings ? [] : [events])];
  return { title: t.webhook, detail: t.webhookDetail, documents };
};

const CHECKS = [samples, webhook, pastEvent, weekdays, investment, revenue, payback, partners];

export const CHECK_COUNT = CHECKS.length;

/** What the owner has yet to settle. `today` is the São Paulo day, as `YYYY-MM-DD`. */
export function goLiveFindings(
  stored: StoredDocuments,
  today: string,
  language: Language,
): Finding[] {
  const read: Site['read'] = (definition) => readDocument(definition, stored[definition.key]);
  const site = { read, stored, today, language, t: messages[language] };
  return CHECKS.flatMap((check) => check(site) ?? []);
}

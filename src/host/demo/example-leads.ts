import { bookingQuestions } from '../../domain/capture/booking-questions';
import type { Lead, LeadContext } from '../../domain/capture/lead';
import { leadQuestions } from '../../domain/capture/lead-questions';
import type { Question } from '../../domain/capture/questions';
import { parseAmount } from '../../domain/formats/amount';
import { dayOf } from '../../domain/formats/time';
import { TEMPERATURES } from '../../domain/pipeline/work';
import { CAMPAIGN_PREFIX } from '../../domain/site/content/campaigns';
import { contactForm } from '../../domain/site/content/contact-form';
import { models } from '../../domain/site/content/models';
import { noticeVersion, privacyNotice } from '../../domain/site/content/privacy-notice';
import { type EventDay, eventDays } from '../../domain/site/events';
import { type Chance, seededChance } from './chance';
import { CAMPAIGNS, exampleFair } from './example-site';
import { SEARCH_CAMPAIGN } from './example-spend';
import { DAY, type ExampleWork, exampleWork } from './example-work';

export type ExampleLead = Pick<
  Lead,
  'form_id' | 'data' | 'context' | 'rating' | 'suspected_spam' | 'captured_at' | 'created_at'
> &
  ExampleWork;

const PLACES = [
  'São Paulo/SP',
  'Campinas/SP',
  'Curitiba/PR',
  'Belo Horizonte/MG',
  'Maringá/PR',
  'Niterói/RJ',
  'Florianópolis/SC',
  'Goiânia/GO',
  'Porto Alegre/RS',
  'Salvador/BA',
  'Belém/PA',
].map((place) => place.split('/'));
const OCCUPATIONS = ['Bancário', 'Contadora', 'Advogado', 'Corretora de imóveis', 'Lojista'];
const TOUCHES: LeadContext[] = [
  ...CAMPAIGNS.map(({ source, tag }) => ({
    utm_source: source,
    utm_medium: 'paid_social',
    utm_campaign: tag,
    page_url: `https://example.com${CAMPAIGN_PREFIX}${tag}`,
  })),
  {},
  { gclid: 'exemplo', utm_campaign: SEARCH_CAMPAIGN },
  { referrer: 'https://www.google.com/' },
];

const LEAD_QUESTIONS = leadQuestions(contactForm.defaults.fields, models.defaults.items);
const NOTICE = noticeVersion(privacyNotice.defaults);

function choices(questions: Question[], chance: Chance): Record<string, string> {
  return Object.fromEntries(
    questions.flatMap(({ name, initial, options }) => {
      const open = options?.filter(({ disabled }) => !disabled);
      return open?.length ? [[name, initial ?? chance.pick(open).value]] : [];
    }),
  );
}

/** With a `day`, those of a booking. */
function answers(person: number, day: EventDay | undefined, chance: Chance): Lead['data'] {
  const [city = '', state = ''] = chance.pick(PLACES);
  const number = String(person).padStart(7, '0');
  const contact = {
    name: `Pessoa de exemplo ${person}`,
    email: `exemplo${person}@example.com`,
    // Brazil has no area code 23, so a tap on WhatsApp reaches nobody.
    phone: `(23) 90${number.slice(0, 3)}-${number.slice(3)}`,
    city,
  };
  if (!day) return { ...choices(LEAD_QUESTIONS, chance), ...contact, state };
  return {
    ...choices(bookingQuestions(), chance),
    ...contact,
    preferred_day: day.value,
    preferred_time: chance.any(day.slots).value,
    occupation: chance.pick(OCCUPATIONS),
  };
}

/** The same leads every time: three months of the site's, and those of a fair that is on at `now`. */
export function exampleLeads(count: number, now: number): ExampleLead[] {
  const chance = seededChance();
  const fair = exampleFair(now);
  const days = eventDays(fair);
  const tabletCounts = new Map<number, number>();
  const stand = (tablet: number): LeadContext => {
    tabletCounts.set(tablet, (tabletCounts.get(tablet) ?? 0) + 1);
    return {
      device_id: `example-${tablet}`,
      device_name: `Tablet de exemplo ${tablet}`,
      device_number: tabletCounts.get(tablet),
    };
  };
  const whileOpen = (): number => {
    const { date, opens } = chance.any(fair.days.slice(0, 3));
    const at = Date.parse(`${date}T${opens}-03:00`) + (chance.next() * DAY) / 2;
    return at < now ? at : at - DAY;
  };
  const moments = Array.from({ length: count }, () => {
    const atFair = chance.is(0.15);
    return { atFair, at: atFair ? whileOpen() : now - chance.next() * 89 * DAY };
  });

  return moments
    .sort((a, b) => a.at - b.at)
    .map(({ atFair, at }, index) => {
      const booking = now - at < 14 * DAY && chance.is(0.35);
      const ahead = days.filter(({ date }) => date > dayOf(at));
      const day = booking ? chance.any(ahead) : undefined;
      // Not by chance, so that each place in the list is the same person whatever `now` is.
      const returning = index % 20 === 15;
      const context: LeadContext = {
        example: true,
        notice_version: NOTICE,
        marketing_opt_in: chance.is(0.6),
        ...((atFair || booking) && { event: fair.slug, event_id: fair.id }),
        date: day?.date,
        page_url: `https://example.com/${atFair ? 'estande' : booking ? fair.slug : ''}`,
        ...(atFair ? stand(chance.pick([1, 2, 3])) : chance.pick(TOUCHES)),
      };
      const data = answers(returning ? index - 9 : index + 1, day, chance);
      const price =
        parseAmount(String(data.investmentAmount)) ?? models.defaults.items[0]!.investment;
      const suspected_spam = !atFair && chance.is(0.03) && now - at > DAY;
      // A person's work is on their first lead, and nobody works on spam.
      const { work, story }: ExampleWork =
        returning || suspected_spam ? { work: {}, story: [] } : exampleWork(at, now, price, chance);
      if (day && work.firstContactAt)
        work.booking = day.date < dayOf(now) ? chance.pick(['attended', 'noShow']) : 'confirmed';
      return {
        form_id: booking ? 'scheduling' : 'contact',
        data,
        context,
        rating: atFair ? { version: 1, temperature: chance.pick(TEMPERATURES) } : null,
        work,
        story,
        suspected_spam,
        captured_at: new Date(at).toISOString(),
        created_at: new Date(at).toISOString(),
      };
    });
}

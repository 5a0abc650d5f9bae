import { contactForm } from '../../domain/content/contact-form';
import { events } from '../../domain/content/events';
import { models } from '../../domain/content/models';
import { noticeVersion, privacyNotice } from '../../domain/content/privacy-notice';
import { eventDays } from '../../domain/events';
import { bookingQuestions } from '../../domain/leads/booking-questions';
import type { Lead, LeadContext } from '../../domain/leads/lead';
import { leadQuestions } from '../../domain/leads/lead-questions';
import type { Question } from '../../domain/leads/questions';
import { withSlots } from '../../domain/leads/slots';
import { TEMPERATURES } from '../../domain/leads/work';
import { type Chance, seededChance } from './chance';
import { DAY, exampleWork } from './example-work';

export type ExampleLead = Pick<
  Lead,
  | 'form_id'
  | 'data'
  | 'context'
  | 'rating'
  | 'work'
  | 'suspected_spam'
  | 'captured_at'
  | 'created_at'
>;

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
  {},
  { utm_source: 'instagram', utm_campaign: 'exemplo-stories' },
  { gclid: 'exemplo' },
  { utm_source: 'facebook', utm_campaign: 'exemplo-remarketing' },
  { referrer: 'https://www.google.com/' },
];

const [FAIR] = events.defaults.items;
const FAIR_DAYS = FAIR ? eventDays(FAIR) : [];
const LEAD_QUESTIONS = leadQuestions(contactForm.defaults.fields, models.defaults.items);
const NOTICE = noticeVersion(privacyNotice.defaults);

function choices(questions: Question[], chance: Chance): Record<string, string> {
  return Object.fromEntries(
    questions.flatMap(({ name, initial, options }) => {
      const open = options?.filter(({ disabled }) => !disabled);
      return open ? [[name, initial ?? chance.pick(open).value]] : [];
    }),
  );
}

function answers(person: number, booking: boolean, chance: Chance): Lead['data'] {
  const [city = '', state = ''] = chance.pick(PLACES);
  const number = String(person).padStart(7, '0');
  const contact = {
    name: `Pessoa de exemplo ${person}`,
    email: `exemplo${person}@example.com`,
    // Brazil has no area code 23, so a tap on WhatsApp reaches nobody.
    phone: `(23) 98${number.slice(0, 3)}-${number.slice(3)}`,
    city,
  };
  if (!booking) return { ...choices(LEAD_QUESTIONS, chance), ...contact, state };
  const day = chance.pick(FAIR_DAYS);
  return {
    ...choices(withSlots(bookingQuestions(), FAIR_DAYS, day.date), chance),
    ...contact,
    preferred_day: day.value,
    occupation: chance.pick(OCCUPATIONS),
  };
}

/** The same leads every time: a month of the site's, and a fair that ended five days before `now`. */
export function exampleLeads(count: number, now: number): ExampleLead[] {
  const chance = seededChance();
  const tabletCounts = new Map<number, number>();
  const stand = (tablet: number): LeadContext => {
    tabletCounts.set(tablet, (tabletCounts.get(tablet) ?? 0) + 1);
    return {
      device_id: `example-${tablet}`,
      device_name: `Tablet de exemplo ${tablet}`,
      device_number: tabletCounts.get(tablet),
    };
  };
  const moments = Array.from({ length: count }, () => {
    const atFair = chance.is(0.45);
    return { atFair, at: now - (atFair ? 5 + chance.next() * 4 : chance.next() * 29) * DAY };
  });

  return moments
    .sort((a, b) => a.at - b.at)
    .map(({ atFair, at }, index) => {
      const booking = chance.is(0.15);
      const returning = index > 10 && chance.is(0.05);
      const context: LeadContext = {
        example: true,
        notice_version: NOTICE,
        marketing_opt_in: chance.is(0.6),
        event: atFair || booking ? FAIR?.slug : undefined,
        page_url: `https://example.com/${atFair ? 'estande' : booking ? FAIR?.slug : ''}`,
        ...(atFair ? stand(chance.pick([1, 2, 3])) : chance.pick(TOUCHES)),
      };
      return {
        form_id: booking ? 'scheduling' : 'contact',
        data: answers(returning ? index - 9 : index + 1, booking, chance),
        context,
        rating: atFair ? { version: 1, temperature: chance.pick(TEMPERATURES) } : null,
        work: exampleWork(at, now, booking, chance),
        suspected_spam: !atFair && chance.is(0.03) && now - at > DAY,
        captured_at: new Date(at).toISOString(),
        created_at: new Date(at).toISOString(),
      };
    });
}

// Integrations rely on these shapes: see docs/webhooks.md.
import { TOUCH_FIELDS } from '../../../src/domain/capture/touch-fields.ts';
import { CONTACT_PREFIX, DECLARED } from '../../../src/domain/pipeline/work-fields.ts';
import type { Delivery, StoredLead } from './lease.ts';

const FROM_CONTEXT = [
  ...TOUCH_FIELDS,
  ...TOUCH_FIELDS.map((name) => `first_${name}`),
  'page_url',
  'device_name',
  'manual_source',
  'source_name',
  'meta_lead_id',
  'marketing_opt_in',
  'notice_version',
];
const FROM_WORK = [...DECLARED].flatMap(([name, { posted }]) => (posted ? name : []));

/** What the person sent, with the team's corrections over it. */
export function answersOf({ data, work }: StoredLead): Record<string, unknown> {
  const answers = { ...data };
  for (const [field, value] of Object.entries(work)) {
    if (!field.startsWith(CONTACT_PREFIX) || typeof value !== 'string') continue;
    answers[field.slice(CONTACT_PREFIX.length)] = value;
    if (field === `${CONTACT_PREFIX}phone`) delete answers.phone_e164;
  }
  return answers;
}

function leadData(id: string, lead: StoredLead): Record<string, unknown> {
  const { context, work } = lead;
  return {
    ...answersOf(lead),
    id,
    person_id: lead.person_id,
    form_id: lead.form_id,
    model: work.model ?? lead.model_id,
    event: lead.event_id,
    ...Object.fromEntries(FROM_CONTEXT.map((name) => [name, context[name] ?? null])),
    ...Object.fromEntries(FROM_WORK.map((name) => [name, work[name] ?? null])),
    // An opt-out withdraws the consent that the form recorded.
    ...((work.optedOutAt ?? null) !== null && { marketing_opt_in: false }),
    source_note: lead.source_note ?? null,
    stage: work.stage ?? 'new',
    temperature: work.temperature ?? lead.rating?.temperature ?? null,
    spam: work.spam ?? lead.suspected_spam,
    trashed: work.trashed === true,
    captured_at: new Date(lead.captured_at),
    created_at: new Date(lead.created_at),
    revision: lead.revision,
  };
}

function sampleLead(id: string, at: string): StoredLead {
  return {
    person_id: id,
    form_id: 'contact',
    data: {
      test: true,
      name: 'Visitante Teste',
      email: 'visitante@example.com',
      // Brazil has no area code 23, so a CRM that calls it reaches nobody.
      phone: '(23) 98765-4321',
      phone_e164: '+5523987654321',
      city: 'São Paulo',
      state: 'SP',
      investmentAmount: 'R$ 44.997',
      investmentTime: 'Em até 30 dias',
      paymentMethod: 'A vista',
      interestType: 'Franquia',
    },
    context: { utm_source: 'teste', utm_campaign: 'teste', marketing_opt_in: false },
    work: {},
    rating: null,
    model_id: 'store',
    event_id: null,
    suspected_spam: false,
    captured_at: at,
    created_at: at,
    revision: 0,
  };
}

export function eventBody({ id, event, lead_id, lead, queued_at }: Delivery): string {
  const timestamp = new Date(queued_at);
  if (event === 'test') {
    const data = leadData(id, sampleLead(id, queued_at));
    return JSON.stringify({ type: 'lead.created', timestamp, data });
  }
  if (event === 'site.published') return JSON.stringify({ type: event, timestamp, data: {} });
  const data = lead && lead_id ? leadData(lead_id, lead) : { id: lead_id };
  return JSON.stringify({ type: event, timestamp, data });
}

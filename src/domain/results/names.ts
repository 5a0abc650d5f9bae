import { STATES } from '../formats/states';
import { inLanguage, type Messages } from '../language';
import type { Labels } from '../people/labels';
import { LOSS_REASONS } from '../pipeline/loss-reasons';
import type { Owner } from '../team/team';
import type { Part } from './measures';
import type { Group } from './results';

/** The words that the results and the inbox both use for a figure. */
export const names = {
  measures: {
    new: { pt: 'Novos leads', en: 'New leads' },
    attempts: { pt: 'Com tentativa', en: 'Attempted' },
    meetings: { pt: 'Reuniões', en: 'Meetings' },
    cofs: { pt: 'COFs', en: 'COFs' },
    contracts: { pt: 'Contratos', en: 'Contracts' },
    lost: { pt: 'Perdidos', en: 'Lost' },
    'past-new': { pt: 'Avançaram de Novo', en: 'Moved on from New' },
    'past-contacted': { pt: 'Avançaram de Contatado', en: 'Moved on from Contacted' },
    'past-meeting': { pt: 'Avançaram de Reunião', en: 'Moved on from Meeting' },
    'past-cof': { pt: 'Avançaram de COF entregue', en: 'Moved on from COF delivered' },
    leads: { pt: 'Leads que chegaram', en: 'Leads who arrived' },
    bookings: { pt: 'Agendaram', en: 'Booked' },
    attended: { pt: 'Compareceram', en: 'Attended' },
    'reached-meeting': { pt: 'Chegaram à reunião', en: 'Reached a meeting' },
    'reached-cof': { pt: 'Chegaram à COF', en: 'Reached the COF' },
    'reached-contract': { pt: 'Assinaram', en: 'Signed' },
  },
  none: {
    source: { pt: 'Acesso direto', en: 'Direct visit' },
    campaign: { pt: 'Sem campanha', en: 'No campaign' },
    event: { pt: 'Fora de feiras', en: 'Outside fairs' },
    model: { pt: 'Sem modelo', en: 'No model' },
    owner: { pt: 'Sem responsável', en: 'No owner' },
    state: { pt: 'Sem estado', en: 'No state' },
    reason: { pt: 'Sem motivo', en: 'No reason' },
    stage: { pt: 'Sem etapa', en: 'No stage' },
    value: { pt: 'Sem valor', en: 'No value' },
  },
  valued: { pt: 'Com valor', en: 'With a value' },
  otherReason: { pt: 'Outro motivo', en: 'Another reason' },
  formerMember: { pt: 'Ex-membro da equipe', en: 'Former member' },
  since: (day: string) => ({ pt: `desde ${day}`, en: `since ${day}` }),
  until: (day: string) => ({ pt: `até ${day}`, en: `until ${day}` }),
  unknown: { pt: 'Número desconhecido dos resultados', en: 'Unknown figure from the results' },
} satisfies Messages;

const STATE_NAMES = new Map(Object.entries(STATES));
const REASONS = new Map(Object.entries(LOSS_REASONS));
const ACCOUNT = /^[0-9a-f-]{36}$/;

/** An owner's key is their account, or a name that somebody typed. */
export function isAccount(key: string): boolean {
  return ACCOUNT.test(key);
}

/** `name` is that of an owner who may have left the team. */
export function partName(
  { by, key, name }: { by: Part | Group; key: string; name?: string },
  labels: Labels,
  members: readonly Owner[],
): string {
  const t = inLanguage(names, labels.language);
  if (!key) return t.none[by];
  switch (by) {
    case 'owner':
      return (
        members.find(({ id }) => id === key)?.name ??
        name ??
        (isAccount(key) ? t.formerMember : key)
      );
    case 'state':
      return STATE_NAMES.get(key) ?? key;
    case 'reason':
      return REASONS.get(key)?.[labels.language] ?? t.otherReason;
    case 'value':
      return t.valued;
    default:
      return labels.value(by, key);
  }
}

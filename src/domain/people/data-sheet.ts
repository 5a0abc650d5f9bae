import type { Receipt } from '../cof/cof';
import { receiptSheet } from '../cof/receipt-sheet';
import type { Sheet } from '../formats/sheet';
import { formatDateTime, formatDay, isDay } from '../formats/time';
import { describeData, valueLabel } from './labels';
import type { OwnData } from './own-data';
import { CONSENT, contextLabel, originFields } from './provenance';

type Section = Sheet['sections'][number];
type Fact = NonNullable<Section['facts']>[number];

/** These tell of the team, and not of the person. */
const OF_THE_TEAM: readonly string[] = ['device_name', 'device_number', 'consultant'];

const filled = (facts: Fact[]): Fact[] => facts.filter(({ value }) => value !== '');

function leadSection(lead: OwnData['leads'][number], place: number): Section {
  const { form_id, at, data, context } = lead;
  const fields = [...CONSENT, ...originFields(lead)].filter((name) => !OF_THE_TEAM.includes(name));
  return {
    title: `Envio ${place + 1}: ${valueLabel('form_id', form_id, 'pt').toLowerCase()}`,
    facts: filled([
      { label: 'Data', value: formatDateTime(at, 'pt') },
      ...describeData(data, 'pt'),
      { label: 'Origem', value: valueLabel('source', context.source_name, 'pt') },
      ...fields.map((field) => ({
        label: contextLabel(field, 'pt'),
        value: valueLabel(field, context[field], 'pt'),
      })),
    ]),
  };
}

function receiptSection(receipt: Receipt): Section {
  const { title, sections } = receiptSheet(receipt);
  return {
    title,
    facts: sections.flatMap(({ facts = [] }) => facts),
    text: `Declaração aceita: ${receipt.statement}`,
  };
}

interface Additions {
  meetings: readonly { day: string; time: string; place: string }[];
  /** What the team wrote, which only an admin's copy has. */
  ofTeam?: Section[];
}

/** A person's copy of their data, for their own page and for an admin to hand to them. */
export function dataSheet(own: OwnData, { meetings, ofTeam }: Additions): Sheet {
  const optedOut = own.opted_out_at && valueLabel('optedOutAt', own.opted_out_at, 'pt');
  const sections: Section[] = [
    {
      title: 'Seu cadastro',
      facts: filled([
        ...describeData(own.details, 'pt'),
        { label: 'Não quer contato desde', value: optedOut ?? '' },
      ]),
    },
    ...own.leads.map(leadSection),
    {
      title: 'Reuniões',
      facts: meetings.map(({ day, time, place }) => ({
        label: isDay(day) ? formatDay(day, 'pt') : 'Sem data',
        value: [time, place].filter(Boolean).join(' · ') || 'Sem horário',
      })),
    },
    ...own.receipts.map(receiptSection),
    ...(ofTeam ?? []),
  ];
  const scope = ofTeam
    ? ''
    : 'Esta cópia não inclui as anotações da equipe, nem envios feitos com outro telefone ou e-mail. Você pode pedir a cópia completa. ';
  return {
    title: 'Cópia dos seus dados',
    intro: `Emitida em ${formatDateTime(own.at, 'pt')}. Os horários são os de Brasília.`,
    sections: sections.filter(({ facts }) => facts?.length),
    footer: `${scope}A Lei 13.709/2018 (LGPD) permite pedir a correção ou a eliminação dos seus dados, e retirar o consentimento. A Política de Privacidade, no nosso site, diz como.`,
  };
}

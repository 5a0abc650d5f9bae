import type { ReactNode } from 'react';
import { cutText } from '@/domain/formats/text';
import { formatDateTime } from '@/domain/formats/time';
import type { AddedRow } from '@/domain/import/plan';
import { en, type Messages, pt } from '@/domain/language';
import { STAGES } from '@/domain/pipeline/work';
import { STAGE_OPTIONS } from '@/domain/pipeline/work-fields';
import { useLabels } from '@/store/leads/use-labels';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';

const PEOPLE_SHOWN = 3;
const FIELDS_SHOWN = [
  'stage',
  'owner',
  'dealValue',
  'nextAction',
  'cofDate',
  'contractDate',
  'lostReason',
];

const messages = {
  first: { pt: 'Os primeiros, como foram lidos', en: 'The first few, as they were read' },
  byStage: { pt: 'Os novos, por etapa', en: 'The new ones, by stage' },
  history: {
    pt: 'Nos resultados, reuniões, COFs, contratos e perdas contam no dia que a lista informa, se ela informa. Em “Por origem”, cada lead conta quando chegou, com a etapa que alcançou. Quem está em Novo e não tem data chega hoje.',
    en: 'In the results, meetings, COFs, contracts and losses count on the day that the list gives, if it gives one. In “By origin”, each lead counts when they arrived, with the stage that they reached. Whoever is at New with no date arrives today.',
  },
  unread: (count: number, example: string) => ({
    pt: `${pt(count, '# lead tem um dado que não cabe no campo e fica', '# leads têm dados que não cabem no campo e ficam')} na nota, como “${example}”.`,
    en: `${en(count, '# lead has a value that does not fit its field and stays', '# leads have values that do not fit their fields and stay')} in the note, such as “${example}”.`,
  }),
  consents: (count: number) => ({
    pt:
      count === 0
        ? 'Ninguém entra com aceite de marketing.'
        : pt(count, '# entra com aceite de marketing.', '# entram com aceite de marketing.'),
    en:
      count === 0
        ? 'Nobody comes in with marketing consent.'
        : en(count, '# comes in with marketing consent.', '# come in with marketing consent.'),
  }),
  quiet: {
    pt: 'A importação não envia avisos nem webhooks.',
    en: 'An import sends no alert or webhook.',
  },
  tellsSellers: {
    pt: 'Cada vendedor recebe um aviso dos leads novos que a regra lhe der. Nenhum webhook é enviado.',
    en: 'Each seller gets one alert of the new leads that the rule gives them. No webhook is sent.',
  },
} satisfies Messages;

function AddedPerson({ row: { name, data, at, deal, person } }: { row: AddedRow }): ReactNode {
  const labels = useLabels();
  const fields = FIELDS_SHOWN.filter((field) => !person && field in deal.work);
  return (
    <li className="py-2 wrap-anywhere text-muted">
      <span className="block font-medium text-heading">{name}</span>
      {[data.phone, data.email, data.city, data.state, at && formatDateTime(at, labels.language)]
        .filter(Boolean)
        .join(' · ')}
      {fields.length > 0 && (
        <dl className="mt-1 flex flex-wrap gap-x-4">
          {fields.map((field) => (
            <div key={field} className="flex gap-1">
              <dt className="shrink-0">{labels.work(field)}:</dt>
              <dd className="text-heading">{labels.value(field, deal.work[field])}</dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  );
}

/** The leads that an import would add. Their stages show only for a list that has some. */
export function AddedRows({ added, byRule }: { added: AddedRow[]; byRule: boolean }): ReactNode {
  const t = useMessages(messages);
  const labels = useLabels();
  const stages = new Map<unknown, number>();
  for (const { deal, person } of added) {
    const stage = deal.work.stage ?? 'new';
    if (!person) stages.set(stage, (stages.get(stage) ?? 0) + 1);
  }
  const hasStages = [...stages.keys()].some((stage) => stage !== 'new');
  const unread = added.flatMap(
    ({ deal }) => deal.facts.find(({ isUnread }) => isUnread)?.line ?? [],
  );
  return (
    <>
      {hasStages && (
        <div className="grid grid-cols-1 gap-2">
          <h3 className="font-semibold text-heading">{t.byStage}</h3>
          <ul className="flex flex-wrap gap-2">
            {STAGES.filter((stage) => stages.has(stage)).map((stage) => (
              <li key={stage}>
                <Badge tone={STAGE_OPTIONS[stage].tone}>
                  {labels.value('stage', stage)}: {labels.count(stages.get(stage) ?? 0)}
                </Badge>
              </li>
            ))}
          </ul>
          <p className="text-muted">{t.history}</p>
        </div>
      )}
      <div>
        <h3 className="font-semibold text-heading">{t.first}</h3>
        <ul className="divide-y">
          {added.slice(0, PEOPLE_SHOWN).map((row, place) => (
            <AddedPerson key={place} row={row} />
          ))}
        </ul>
        <p className="mt-2 wrap-anywhere text-muted">
          {unread[0] && `${t.unread(unread.length, cutText(unread[0], 80))} `}
          {t.consents(added.filter(({ context }) => context.marketing_opt_in).length)}{' '}
          {byRule ? t.tellsSellers : t.quiet}
        </p>
      </div>
    </>
  );
}

import type { ReactNode } from 'react';
import type { Layout } from '@/domain/import/columns';
import type { Target } from '@/domain/import/targets';
import type { Messages } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';
import { sourceOptions } from '@/domain/people/source-names';
import { useLabels } from '@/store/leads/use-labels';
import { Card } from '@/ui/card';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import type { KnownNames } from './use-matches';

export const BY_RULE = 'rule';

const messages = {
  title: { pt: 'Sobre estes leads', en: 'About these leads' },
  source: { pt: 'Origem', en: 'Source' },
  fair: { pt: 'Feira', en: 'Fair' },
  noFair: { pt: 'Nenhuma', en: 'None' },
  byRule: { pt: 'Pela regra da equipe', en: 'By the team’s rule' },
  ruleHint: {
    pt: 'O servidor distribui só os leads em aberto.',
    en: 'The server shares out only the open leads.',
  },
  forTheRest: { pt: 'Para as linhas que não dizem.', en: 'For the rows that do not say.' },
} satisfies Messages;

/** Ids, or empty for none. `owner` may also be `BY_RULE`. */
export interface Details {
  source: string;
  fair: string;
  owner: string;
}

interface DetailsCardProps {
  details: Details;
  layout: Layout;
  known: KnownNames;
  hasRule: boolean;
  onChange: (details: Details) => void;
  children: ReactNode;
}

/** What holds for the whole list, wherever a row does not say otherwise. */
export function DetailsCard({
  details,
  layout,
  known,
  hasRule,
  onChange,
  children,
}: DetailsCardProps): ReactNode {
  const t = useMessages(messages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const hintFor = (...own: Target[]): string | undefined =>
    own.some((target) => layout.targets.includes(target)) ? t.forTheRest : undefined;
  const ownerHint = [hintFor('owner'), details.owner === BY_RULE && t.ruleHint].filter(Boolean);
  return (
    <Card title={t.title} className="@container">
      <div className="grid grid-cols-1 items-start gap-4 @sm:grid-cols-2">
        {children}
        <SelectField
          label={t.fair}
          hint={hintFor('fair')}
          value={details.fair}
          options={[{ id: '', name: t.noFair }, ...known.fairs]}
          onChoose={(fair) => onChange({ ...details, fair })}
        />
        <SelectField
          label={t.source}
          hint={hintFor('source', 'utmSource', 'gclid', 'wbraid', 'gbraid', 'fbclid', 'metaId')}
          value={details.source}
          options={sourceOptions('import', labels.language)}
          onChoose={(source) => onChange({ ...details, source })}
        />
        <SelectField
          label={labels.work('owner')}
          className="@sm:odd:col-span-2"
          hint={ownerHint.join(' ') || undefined}
          value={details.owner}
          options={[
            { id: '', name: nobody },
            ...(hasRule ? [{ id: BY_RULE, name: t.byRule }] : []),
            ...known.members,
          ]}
          onChoose={(owner) => onChange({ ...details, owner })}
        />
      </div>
    </Card>
  );
}

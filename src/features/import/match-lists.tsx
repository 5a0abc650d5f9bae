import { type ReactNode, useId } from 'react';
import type { Named, OwnerMatch } from '@/domain/import/matches';
import { en, type Messages, pt } from '@/domain/language';
import { type Stage, STAGES } from '@/domain/pipeline/work';
import { useLabels } from '@/store/leads/use-labels';
import { Select } from '@/ui/controls';
import { Fold } from '@/ui/fold';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import type { KnownNames, Matching } from './use-matches';

/** A column with more different texts than this holds something else. */
const MOST_NAMES = 200;

const messages = {
  stages: { pt: 'As etapas da lista', en: 'The list’s stages' },
  owners: { pt: 'Os responsáveis da lista', en: 'The list’s owners' },
  guessed: (count: number) => ({
    pt: pt(count, 'Conferir # nome reconhecido', 'Conferir # nomes reconhecidos'),
    en: en(count, 'Check # recognised name', 'Check # recognised names'),
  }),
  choose: { pt: 'Escolha…', en: 'Choose…' },
  nobody: { pt: 'Sem responsável', en: 'No owner' },
  name: { pt: 'Só o nome, sem conta', en: 'Only the name, no account' },
  nameHint: {
    pt: 'Um lead que tem só o nome não entra na fila de ninguém até ser atribuído.',
    en: 'A lead with only a name is in nobody’s queue until it is assigned.',
  },
  rows: (count: number) => ({
    pt: pt(count, '# linha', '# linhas'),
    en: en(count, '# row', '# rows'),
  }),
  tooMany: (count: string) => ({
    pt: `Há ${count} textos diferentes. Confira se a coluna é mesmo essa, ou deixe-a sem campo.`,
    en: `There are ${count} different texts. Check that this is the right column, or give it no field.`,
  }),
} satisfies Messages;

interface MatchListProps {
  title: string;
  hint?: string | false;
  named: Named<unknown>[];
  options: { id: string; name: string }[];
  chosen: (key: string) => string | undefined;
  onChoose: (key: string, id: string) => void;
}

/** Those that could not be guessed come first, and stay there once chosen. The rest are folded away. */
function MatchList({ title, hint, named, options, chosen, onChoose }: MatchListProps): ReactNode {
  const t = useMessages(messages);
  const { count } = useLabels();
  const id = useId();
  if (named.length === 0) return null;
  if (named.length > MOST_NAMES)
    return (
      <Notice tone="warning" title={title}>
        {t.tooMany(count(named.length))}
      </Notice>
    );
  const fields = named.map(({ key, text, rows }, at) => (
    <div key={key} className="grid grid-cols-1 items-center gap-x-3 gap-y-1 @sm:grid-cols-2">
      <div className="flex min-w-0 justify-between gap-x-3 @sm:flex-col">
        <label
          htmlFor={`${id}-${at}`}
          className="line-clamp-2 font-medium wrap-anywhere text-heading"
        >
          {text}
        </label>
        <span className="shrink-0 text-muted">{t.rows(rows)}</span>
      </div>
      <Select
        id={`${id}-${at}`}
        required
        aria-invalid={!chosen(key)}
        value={chosen(key) ?? ''}
        onChange={({ target }) => onChoose(key, target.value)}
      >
        {!chosen(key) && <option value="">{t.choose}</option>}
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </Select>
    </div>
  ));
  const guessed = fields.filter((_, at) => named[at]?.guess);
  return (
    <fieldset className="@container grid min-w-0 grid-cols-1 gap-2 text-sm">
      <legend className="mb-2 font-semibold text-heading">{title}</legend>
      {fields.filter((_, at) => !named[at]?.guess)}
      {guessed.length > 0 && (
        <Fold
          title={<span className="font-normal">{t.guessed(guessed.length)}</span>}
          className="not-open:-my-2"
        >
          <div className="grid grid-cols-1 gap-2">{guessed}</div>
        </Fold>
      )}
      {hint && <p className="text-muted">{hint}</p>}
    </fieldset>
  );
}

const idOf = (owner: OwnerMatch | undefined): string | undefined =>
  typeof owner === 'object' ? owner.id : owner;

interface MatchListsProps {
  matching: Matching;
  members: KnownNames['members'];
}

/** Each stage and owner that the list names, once, beside what it will be here. A list with neither shows nothing. */
export function MatchLists({ matching, members }: MatchListsProps): ReactNode {
  const t = useMessages(messages);
  const labels = useLabels();
  const { named, matches, chooseStage, chooseOwner } = matching;
  const hasNamesake = ({ id, name }: KnownNames['members'][number]): boolean =>
    members.some((other) => other.name === name && other.id !== id);
  return (
    <>
      <MatchList
        title={t.stages}
        named={named.stages}
        options={STAGES.map((id) => ({ id, name: labels.value('stage', id) }))}
        chosen={(key) => matches.stages.get(key)}
        onChoose={(key, stage) => chooseStage(key, stage as Stage)}
      />
      <MatchList
        title={t.owners}
        hint={[...matches.owners.values()].includes('name') && t.nameHint}
        named={named.owners}
        options={[
          ...members.map((member) => ({
            id: member.id,
            name: [member.name, hasNamesake(member) && member.email].filter(Boolean).join(' · '),
          })),
          { id: 'nobody', name: t.nobody },
          { id: 'name', name: t.name },
        ]}
        chosen={(key) => idOf(matches.owners.get(key))}
        onChoose={(key, id) =>
          chooseOwner(key, members.find((member) => member.id === id) ?? (id as OwnerMatch))
        }
      />
    </>
  );
}

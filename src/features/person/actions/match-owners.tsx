import { type ReactNode, useMemo, useState } from 'react';
import { foldText } from '@/domain/formats/words';
import type { Messages } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { assign } from '@/domain/pipeline/gestures';
import { isOpen, workText } from '@/domain/pipeline/work';
import { useOwners } from '@/store/account/use-owners';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form-dialog';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useActions } from './use-actions';

const messages = {
  unmatched: {
    pt: 'Há leads cujo responsável é só um nome, sem ligação com alguém da equipe. Todos os vendedores os veem.',
    en: "Some leads' owner is only a name, not linked to anyone on the team. Every seller sees them.",
  },
  title: { pt: 'Vincular responsáveis', en: 'Match owners' },
  about: {
    pt: 'Os leads de cada nome passam para a pessoa escolhida.',
    en: "Each name's leads pass to the person you choose.",
  },
  leave: { pt: 'Deixar como está', en: 'Leave as it is' },
  match: { pt: 'Vincular', en: 'Match' },
} satisfies Messages;

const NOBODY = '-';

const nameIn = (person: PersonSummary): string => workText(person, 'owner');
const isUnmatched = ({ work }: PersonSummary): boolean => Boolean(work.owner && !work.owner_id);

function MatchDialog({
  people,
  onClose,
}: {
  people: PersonSummary[];
  onClose: () => void;
}): ReactNode {
  const t = useMessages(messages);
  const { nobody, total } = useMessages(leadMessages);
  const owners = useOwners();
  const [picked, setPicked] = useState(new Map<string, string>());
  const choiceFor = (name: string): string =>
    picked.get(name) ?? owners.find((owner) => foldText(owner.name) === foldText(name))?.id ?? '';
  const names = [...new Set(people.map(nameIn))].sort((a, b) => a.localeCompare(b, 'pt'));
  const choices = new Map(names.map((name) => [name, choiceFor(name)]));
  const matched = people.filter((person) => choices.get(nameIn(person)));
  const { run } = useActions(matched);

  function match(): void {
    onClose();
    void run((person, moment) =>
      assign(owners.find(({ id }) => id === choices.get(workText(person, 'owner'))))(
        person,
        moment,
      ),
    );
  }

  return (
    <FormDialog
      title={t.title}
      description={t.about}
      submitLabel={t.match}
      disabled={matched.length === 0}
      onSubmit={match}
      onClose={onClose}
    >
      {names.map((name) => (
        <SelectField
          key={name}
          label={`${name} · ${total(people.filter((person) => nameIn(person) === name).length)}`}
          options={[{ id: '', name: t.leave }, ...owners, { id: NOBODY, name: nobody }]}
          value={choices.get(name)}
          onChoose={(id) => setPicked(new Map(picked).set(name, id))}
        />
      ))}
    </FormDialog>
  );
}

/** An owner may be only a typed name. This offers to match such names to members, while any has someone open. */
export function MatchOwners({ all }: { all: readonly PersonSummary[] }): ReactNode {
  const t = useMessages(messages);
  const [matching, setMatching] = useState(false);
  const needed = useMemo(() => all.some((person) => isUnmatched(person) && isOpen(person)), [all]);
  if (!needed) return null;
  return (
    <Notice
      tone="warning"
      className="mb-4"
      action={
        <Button variant="secondary" onClick={() => setMatching(true)}>
          {t.title}
        </Button>
      }
    >
      {t.unmatched}
      {matching && (
        <MatchDialog people={all.filter(isUnmatched)} onClose={() => setMatching(false)} />
      )}
    </Notice>
  );
}

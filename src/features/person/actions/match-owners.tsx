import { type ReactNode, useMemo, useState } from 'react';
import { foldText } from '@/domain/formats/words';
import type { Messages } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';
import type { LeadSummary } from '@/domain/people/summary';
import { isOpen, ownerChange, workText } from '@/domain/pipeline/work';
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

const nameIn = (lead: LeadSummary): string => workText(lead, 'owner');
const isUnmatched = ({ work }: LeadSummary): boolean => Boolean(work.owner && !work.owner_id);

function MatchDialog({ leads, onClose }: { leads: LeadSummary[]; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { nobody, total } = useMessages(leadMessages);
  const owners = useOwners();
  const [picked, setPicked] = useState(new Map<string, string>());
  const choiceFor = (name: string): string =>
    picked.get(name) ?? owners.find((owner) => foldText(owner.name) === foldText(name))?.id ?? '';
  const names = [...new Set(leads.map(nameIn))].sort((a, b) => a.localeCompare(b, 'pt'));
  const choices = new Map(names.map((name) => [name, choiceFor(name)]));
  const matched = leads.filter((lead) => choices.get(nameIn(lead)));
  const { change } = useActions(matched);

  function match(): void {
    onClose();
    void change((lead) =>
      ownerChange(owners.find(({ id }) => id === choices.get(workText(lead, 'owner')))),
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
          label={`${name} · ${total(leads.filter((lead) => nameIn(lead) === name).length)}`}
          options={[{ id: '', name: t.leave }, ...owners, { id: NOBODY, name: nobody }]}
          value={choices.get(name)}
          onChoose={(id) => setPicked(new Map(picked).set(name, id))}
        />
      ))}
    </FormDialog>
  );
}

/** An owner may be only a typed name. This offers to match such names to people, while any has an open lead. */
export function MatchOwners({ all }: { all: readonly LeadSummary[] }): ReactNode {
  const t = useMessages(messages);
  const [matching, setMatching] = useState(false);
  const needed = useMemo(() => all.some((lead) => isUnmatched(lead) && isOpen(lead)), [all]);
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
        <MatchDialog leads={all.filter(isUnmatched)} onClose={() => setMatching(false)} />
      )}
    </Notice>
  );
}

import { type ReactNode, useMemo, useState } from 'react';
import { en, pt } from '@/domain/language';
import type { LeadSummary } from '@/domain/leads/summary';
import { isOpen, ownerChange, workText } from '@/domain/leads/work';
import { foldText } from '@/domain/words';
import { Button } from '@/ui/button';
import { Select } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Field } from '@/ui/field';
import { catalogue, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useActions } from './use-actions';
import { useOwners } from './use-owners';

const messages = catalogue({
  pt: {
    unmatched:
      'Há leads cujo responsável é só um nome, sem ligação com alguém da equipe. Todos os vendedores os veem.',
    title: 'Vincular responsáveis',
    about: 'Os leads de cada nome passam para a pessoa escolhida.',
    leads: (count: number) => pt(count, '# lead', '# leads'),
    leave: 'Deixar como está',
    nobody: 'Sem responsável',
    match: 'Vincular',
    close: 'Fechar',
  },
  en: {
    unmatched:
      "Some leads' owner is only a name, not linked to anyone on the team. Every seller sees them.",
    title: 'Match owners',
    about: "Each name's leads pass to the person you choose.",
    leads: (count) => en(count, '# lead', '# leads'),
    leave: 'Leave as it is',
    nobody: 'No owner',
    match: 'Match',
    close: 'Close',
  },
});

const NOBODY = '-';

const nameIn = (lead: LeadSummary): string => workText(lead, 'owner');
const isUnmatched = ({ work }: LeadSummary): boolean => Boolean(work.owner && !work.owner_id);

function MatchDialog({ leads, onClose }: { leads: LeadSummary[]; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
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
    <Dialog
      title={t.title}
      description={t.about}
      closeLabel={t.close}
      onClose={onClose}
      footer={
        <Button disabled={matched.length === 0} onClick={match}>
          {t.match}
        </Button>
      }
    >
      {names.map((name) => (
        <Field
          key={name}
          label={`${name} · ${t.leads(leads.filter((lead) => nameIn(lead) === name).length)}`}
        >
          {(control) => (
            <Select
              {...control}
              value={choices.get(name)}
              onChange={({ target }) => setPicked(new Map(picked).set(name, target.value))}
            >
              <option value="">{t.leave}</option>
              {owners.map((owner) => (
                <option key={owner.id} value={owner.id}>
                  {owner.name}
                </option>
              ))}
              <option value={NOBODY}>{t.nobody}</option>
            </Select>
          )}
        </Field>
      ))}
    </Dialog>
  );
}

/** Release 1's owners were typed names. This offers to match them to people, while any has an open lead. */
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

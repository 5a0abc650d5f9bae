import { type ReactNode, useState } from 'react';
import { groupBy } from '@/domain/group-by';
import { textOf } from '@/domain/people/summary';
import { nameConsultant } from '@/domain/pipeline/record-gestures';
import { useTeam } from '@/store/account/signed-in';
import { act } from '@/store/leads/act';
import type { Arrivals } from '@/store/leads/use-people';
import { Button } from '@/ui/button';
import { Select } from '@/ui/controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useAttempt } from '@/ui/use-attempt';
import { messages } from './messages';

function Miss({ typed, leads }: { typed: string; leads: Arrivals['missed'] }): ReactNode {
  const t = useMessages(messages);
  const attempt = useAttempt();
  const owners = useTeam()?.members.filter(({ role }) => role !== 'marketing') ?? [];
  const [chosenId, setChosenId] = useState('');
  const chosen = owners.find(({ id }) => id === chosenId);
  const tablets = [...new Set(leads.map(({ lead }) => textOf(lead.context.device_name)))];

  function assign(): void {
    if (!chosen) return;
    const people = [...new Set(leads.map(({ person }) => person))];
    const ids = new Set(leads.map(({ lead }) => lead.id));
    void attempt(() => act(people, nameConsultant(ids, chosen)), {
      title: t.assigned(people.length, chosen.name),
    });
  }

  return (
    <Notice tone="warning" title={t.missed(typed)} className="mb-5">
      <p>{t.missedWhy(leads.length, tablets.join(', '))}</p>
      <div className="mt-3 grid gap-2 sm:max-w-xl sm:grid-cols-[minmax(0,1fr)_auto]">
        <Select
          aria-label={t.whoWas(typed)}
          value={chosenId}
          onChange={({ target }) => setChosenId(target.value)}
        >
          <option value="">{t.whoWasOnDuty}</option>
          {owners.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <Button disabled={!chosen} onClick={assign}>
          {t.assign(leads.length)}
        </Button>
      </div>
    </Notice>
  );
}

/** A tablet has no account, so it is never shown the team. An admin settles here the names that fitted nobody. */
export function MissedConsultants({ leads = [] }: { leads?: Arrivals['missed'] }): ReactNode {
  return [...groupBy(leads, ({ lead }) => textOf(lead.context.consultant))].map(([typed, own]) => (
    <Miss key={typed} typed={typed} leads={own} />
  ));
}

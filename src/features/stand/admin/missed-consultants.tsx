import { type ReactNode, useState } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { groupBy } from '@/domain/group-by';
import { textOf } from '@/domain/people/summary';
import { ownerChange } from '@/domain/pipeline/work';
import { useTeam } from '@/store/account/signed-in';
import { changeLeads } from '@/store/leads/leads';
import { Button } from '@/ui/button';
import { Select } from '@/ui/controls';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { useAttempt } from '@/ui/use-attempt';
import { messages } from './messages';

function Miss({ typed, leads }: { typed: string; leads: Lead[] }): ReactNode {
  const t = useMessages(messages);
  const attempt = useAttempt();
  const owners = useTeam()?.members.filter(({ role }) => role !== 'marketing') ?? [];
  const [chosenId, setChosenId] = useState('');
  const chosen = owners.find(({ id }) => id === chosenId);
  const tablets = [...new Set(leads.map(({ context }) => textOf(context.device_name)))];

  function assign(): void {
    if (!chosen) return;
    const change = { ...ownerChange(chosen), consultant: chosen.name };
    void attempt(() => changeLeads(leads, change), {
      title: t.assigned(leads.length, chosen.name),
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
export function MissedConsultants({ leads = [] }: { leads?: Lead[] }): ReactNode {
  return [...groupBy(leads, ({ context }) => textOf(context.consultant))].map(([typed, own]) => (
    <Miss key={typed} typed={typed} leads={own} />
  ));
}

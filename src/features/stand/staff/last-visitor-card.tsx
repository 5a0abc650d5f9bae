import { Flame, Snowflake, ThermometerSun, UserRound } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { tidyText } from '@/domain/text';
import { rateLead } from '@/store/outbox/outbox';
import type { OutboxLead } from '@/store/records';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Textarea } from '@/ui/controls';
import { EmptyState } from '@/ui/empty-state';
import { Field } from '@/ui/field';
import { notify } from '@/ui/toast';
import { attempt } from '../attempt';
import { describeVisitor } from './wording';

const TEMPERATURES = [
  ['hot', 'Quente', Flame],
  ['warm', 'Morno', ThermometerSun],
  ['cold', 'Frio', Snowflake],
] as const;

function Note({ visitor }: { visitor: OutboxLead }): ReactNode {
  const [note, setNote] = useState(visitor.rating?.note ?? '');
  const [saved, setSaved] = useState(note);

  const save = (): Promise<void> =>
    attempt(async () => {
      if (note === saved) return;
      await rateLead(visitor.id, { note: tidyText(note) });
      setSaved(note);
      notify({ title: 'Anotação salva' });
    });
  // The next visitor is waiting, so the panel often closes before anyone taps the button.
  const saveOnLeaving = useEffectEvent(save);
  useEffect(() => () => void saveOnLeaving(), []);

  return (
    <div className="mt-4 grid gap-3">
      <Field
        label="Anotação"
        hint="Depois de enviada, sai do tablet. Uma nova substitui a anterior."
      >
        {(control) => (
          <Textarea
            {...control}
            rows={2}
            maxLength={1000}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        )}
      </Field>
      <Button variant="secondary" disabled={note === saved} onClick={save}>
        Salvar anotação
      </Button>
    </div>
  );
}

export function LastVisitorCard({ visitor }: { visitor?: OutboxLead }): ReactNode {
  if (!visitor) {
    return (
      <Card title="Último visitante">
        <EmptyState icon={UserRound} title="Ninguém deixou contato ainda" />
      </Card>
    );
  }
  const chosen = visitor.rating?.temperature;

  return (
    <Card title="Último visitante" description={describeVisitor(visitor)}>
      <div role="group" aria-label="Temperatura" className="grid grid-cols-3 gap-2">
        {TEMPERATURES.map(([value, label, icon]) => (
          <Button
            key={value}
            icon={icon}
            variant={value === chosen ? 'primary' : 'secondary'}
            aria-pressed={value === chosen}
            onClick={() =>
              attempt(() => rateLead(visitor.id, { temperature: value === chosen ? null : value }))
            }
          >
            {label}
          </Button>
        ))}
      </div>
      <Note key={visitor.id} visitor={visitor} />
    </Card>
  );
}

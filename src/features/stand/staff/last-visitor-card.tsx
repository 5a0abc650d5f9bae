import { Flame, Snowflake, ThermometerSun, UserRound } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { tidyText } from '@/domain/text';
import { db } from '@/store/database';
import { rateSubmission } from '@/store/outbox';
import type { Capture } from '@/store/records';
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

export function LastVisitorCard({ visitor }: { visitor?: Capture }): ReactNode {
  const [note, setNote] = useState(visitor?.rating?.note ?? '');
  if (!visitor) {
    return (
      <Card title="Último visitante">
        <EmptyState icon={UserRound} title="Ninguém deixou contato ainda" />
      </Card>
    );
  }
  const chosen = visitor.rating?.temperature;

  const saveNote = (event: FormEvent): Promise<void> => {
    event.preventDefault();
    return attempt(async () => {
      await rateSubmission(db, visitor.id, { note: tidyText(note) });
      notify({ title: 'Anotação salva' });
    });
  };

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
              attempt(() =>
                rateSubmission(db, visitor.id, { temperature: value === chosen ? null : value }),
              )
            }
          >
            {label}
          </Button>
        ))}
      </div>
      <form className="mt-4 grid gap-3" onSubmit={saveNote}>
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
        <Button type="submit" variant="secondary" disabled={!note && !visitor.rating?.note}>
          Salvar anotação
        </Button>
      </form>
    </Card>
  );
}

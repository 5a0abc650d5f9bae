import { Flame, NotebookPen, Snowflake, ThermometerSun } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { tidyText } from '@/domain/formats/text';
import { minuteOf } from '@/domain/formats/time';
import type { Visitor } from '@/store/meta';
import { NOTES_LIMIT, rateVisitor } from '@/store/stand/visitors';
import { Button, IconButton } from '@/ui/button';
import { Textarea } from '@/ui/controls';
import { notify } from '@/ui/toast';
import { attempt } from '../attempt';

const TEMPERATURES = [
  ['hot', 'Quente', Flame],
  ['warm', 'Morno', ThermometerSun],
  ['cold', 'Frio', Snowflake],
] as const;

function NewNote({ visitor }: { visitor: Visitor }): ReactNode {
  const [typed, setTyped] = useState('');
  const note = tidyText(typed);
  const room = NOTES_LIMIT - visitor.notes.join('\n').length;

  const save = (): Promise<void> =>
    attempt(async () => {
      if (!note) return;
      await rateVisitor(visitor, { note });
      setTyped('');
      notify({ title: 'Anotação salva' });
    });
  // The next visitor is waiting, so the panel often closes before anyone taps the button.
  const saveOnLeaving = useEffectEvent(save);
  useEffect(() => () => void saveOnLeaving(), []);

  if (room <= 0) return <p className="text-sm text-muted">Não cabem mais anotações.</p>;
  return (
    <div className="flex flex-wrap items-start justify-end gap-2">
      <Textarea
        aria-label="Anotação"
        placeholder="O que o vendedor precisa saber"
        rows={1}
        maxLength={room}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        className="field-sizing-content flex-1 basis-60"
      />
      <Button variant="secondary" disabled={!note} onClick={save}>
        Salvar anotação
      </Button>
    </div>
  );
}

interface VisitorRowProps {
  visitor: Visitor;
  /** Its note field is open. */
  noting: boolean;
  onNote: () => void;
}

export function VisitorRow({ visitor, noting, onNote }: VisitorRowProps): ReactNode {
  const name = visitor.firstName || 'Sem nome';
  return (
    <li aria-label={name} className="grid grid-cols-1 gap-2 py-3 last:pb-0">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="flex min-w-0 flex-1 basis-32 items-baseline gap-2 font-semibold text-heading">
          <span className="truncate">{name}</span>{' '}
          <span className="text-sm font-normal text-muted">{minuteOf(visitor.at).slice(-5)}</span>
        </h3>
        <div role="group" aria-label="Temperatura" className="flex gap-1.5">
          {TEMPERATURES.map(([temperature, label, icon]) => (
            <Button
              key={temperature}
              icon={icon}
              variant={temperature === visitor.temperature ? 'primary' : 'secondary'}
              aria-pressed={temperature === visitor.temperature}
              className="touch-manipulation border px-3! aria-pressed:border-transparent max-sm:[&>svg]:hidden"
              onClick={() => attempt(() => rateVisitor(visitor, { temperature }))}
            >
              {label}
            </Button>
          ))}
        </div>
        <IconButton label="Anotar" icon={NotebookPen} aria-expanded={noting} onClick={onNote} />
      </div>
      {visitor.notes.map((note, at) => (
        <p key={at} className="rounded-xl bg-surface px-3 py-2 text-sm whitespace-pre-line">
          {note}
        </p>
      ))}
      {noting && <NewNote visitor={visitor} />}
    </li>
  );
}

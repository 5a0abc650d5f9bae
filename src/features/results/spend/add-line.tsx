import { Plus } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { tidyText } from '@/domain/formats/text';
import { plainName, SOURCES_BY_NAME } from '@/domain/people/source-names';
import { SPEND_KINDS, type SpendKind } from '@/domain/results/spend';
import { idOf, newLine, type SheetLine } from '@/domain/results/spend-sheet';
import { Button } from '@/ui/button';
import { Fold } from '@/ui/fold';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { messages as origin } from '../origin-messages';
import { useRowName } from '../use-row-name';
import { messages } from './messages';

interface AddLineProps {
  lines: readonly SheetLine[];
  onAdd: (line: SheetLine) => void;
}

/** For a source, campaign or fair that the form does not list by itself. */
export function AddLine({ lines, onAdd }: AddLineProps): ReactNode {
  const t = useMessages(messages).add;
  const { groups } = useMessages(origin);
  const nameOf = useRowName();
  const listId = useId();
  const [kind, setKind] = useState<SpendKind>('source');
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  const own = lines.filter((line) => line.kind === kind);

  function add(): void {
    const name = tidyText(typed);
    const key = (kind === 'source' && SOURCES_BY_NAME.get(plainName(name))?.key) || name;
    const held = own.find(
      (line) =>
        idOf(line) === idOf(newLine(kind, key)) || nameOf(line).toLowerCase() === key.toLowerCase(),
    );
    const problem = !name ? t.noName : !held && kind === 'event' ? t.noFair : undefined;
    setError(problem);
    if (problem) return;
    onAdd(held ?? newLine(kind, key));
    setTyped('');
  }

  return (
    <Fold title={t.title}>
      <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-[10rem_1fr_auto]">
        <SelectField
          label={t.kind}
          options={SPEND_KINDS.map((id) => ({ id, name: groups[id] }))}
          value={kind}
          onChoose={setKind}
        />
        <InputField
          label={t.name}
          list={listId}
          maxLength={200}
          error={error}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button variant="secondary" icon={Plus} onClick={add} className="sm:mt-7">
          {t.button}
        </Button>
      </div>
      <datalist id={listId}>
        {own.map((line) => !line.isListed && <option key={line.key}>{nameOf(line)}</option>)}
      </datalist>
    </Fold>
  );
}

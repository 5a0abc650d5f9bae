import { type ReactNode, useState } from 'react';
import { tidyText } from '@/domain/formats/text';
import { foldText } from '@/domain/formats/words';
import { LOSS_REASONS } from '@/domain/pipeline/loss-reasons';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form-dialog';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { stageMessages } from './messages';

interface LossDialogProps {
  /** What else the loss ends. */
  warning: string | undefined;
  onAnswer: (reason?: string) => void;
}

const LIMIT = 120;

export function LossDialog({ warning, onAnswer }: LossDialogProps): ReactNode {
  const t = useMessages(stageMessages);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const reasons = Object.values(useMessages(LOSS_REASONS));

  function submit(): void {
    const text = tidyText(typed).replace(/\s+/g, ' ');
    if (!text || text.length > LIMIT) setRefused(true);
    // "sem resposta" is the reason already on the list, not a second one.
    else onAnswer(reasons.find((known) => foldText(known) === foldText(text)) ?? text);
  }

  return (
    <FormDialog
      title={t.lostTitle}
      description={warning}
      onSubmit={submit}
      onClose={() => onAnswer()}
    >
      <div className="flex flex-wrap gap-2">
        {reasons.map((reason) => (
          <Button key={reason} variant="secondary" onClick={() => onAnswer(reason)}>
            {reason}
          </Button>
        ))}
      </div>
      <InputField
        label={t.otherReason}
        error={refused ? t.reasonProblem(LIMIT) : undefined}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </FormDialog>
  );
}

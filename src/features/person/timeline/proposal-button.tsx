import type { ReactNode } from 'react';
import type { JsonObject } from '@/domain/formats/json';
import type { Person } from '@/domain/people/person';
import { summarize, textOf } from '@/domain/people/summary';
import { moveToStage, setWork, together } from '@/domain/pipeline/gestures';
import { decisionOf, fieldsWhere, STAGES } from '@/domain/pipeline/work';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { useMoveToStage } from '../actions/use-move-to-stage';
import { COMPACT_BUTTON } from '../compact';
import { timelineMessages } from './messages';

interface ProposalButtonProps {
  person: Person;
  fields: JsonObject;
  /** The proposal in words. */
  text: string;
}

/** Makes the change that a colleague proposed, or that gave way in a conflict. A stage asks what any move to it asks. */
export function ProposalButton({ person, fields, text }: ProposalButtonProps): ReactNode {
  const t = useMessages(timelineMessages);
  const { run } = useActions([person]);
  const move = useMoveToStage();
  const stage = STAGES.find((known) => known === fields.stage);
  const reason = textOf(fields.lostReason);
  const rest = setWork(fieldsWhere(fields, (field) => !stage || decisionOf(field) !== 'stage'));

  async function apply(): Promise<void> {
    if (stage === 'lost' && reason) await run(together(rest, moveToStage(stage, reason)));
    else if (!stage || (await move([summarize(person)], stage))) await run(rest);
  }

  return (
    <Button
      variant="secondary"
      aria-label={`${t.use}: ${text}`}
      onClick={apply}
      className={`shrink-0 ${COMPACT_BUTTON}`}
    >
      {t.use}
    </Button>
  );
}

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { assign, setField } from '@/domain/pipeline/gestures';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { isOpen, ownerOf, type Stage, stageOf, STAGES, workText } from '@/domain/pipeline/work';
import { WORK_FIELDS } from '@/domain/pipeline/work-fields';
import { useOwners } from '@/store/account/use-owners';
import { useLabels } from '@/store/leads/use-labels';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { useActions } from '../actions/use-actions';
import { useMoveToStage } from '../actions/use-move-to-stage';
import { WorkSelect } from '../actions/work-select';
import { COMPACT } from '../compact';
import { OptOutNotice } from '../rights/opt-out';
import { NextStepButton } from '../steps/next-step-button';
import { FieldControl } from './field-control';

/** Where a person stands: their stage, their owner, and what comes next or why nothing does. */
export function Standing({ person }: { person: PersonSummary }): ReactNode {
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  const { run } = useActions([person]);
  const moveToStage = useMoveToStage();
  const owners = useOwners();
  const [stage, owner] = [stageOf(person), ownerOf(person)];
  // An owner may be only a name, or may have left the team.
  const outsider = owner && !owners.some(({ id }) => id === owner);
  return (
    <div className={clsx('grid grid-cols-[4fr_5fr] gap-2 @md:grid-cols-2', COMPACT)}>
      <Field label={labels.work('stage')}>
        {(control) => (
          <WorkSelect
            {...control}
            field="stage"
            value={stage}
            options={STAGES.map((id) => ({ id }))}
            onChange={(next) => moveToStage([person], next as Stage)}
          />
        )}
      </Field>
      <Field label={labels.work('owner')}>
        {(control) => (
          <WorkSelect
            {...control}
            value={owner}
            options={[
              { id: '', name: nobody },
              ...(outsider ? [{ id: owner, name: workText(person, 'owner') }] : []),
              ...owners,
            ]}
            onChange={(chosen) => run(assign(owners.find(({ id }) => id === chosen)))}
          />
        )}
      </Field>
      {isOptedOut(person) ? (
        <OptOutNotice person={person} />
      ) : (
        isOpen(person) && <NextStepButton person={person} />
      )}
      {stage === 'lost' && (
        <div className="col-span-full">
          <FieldControl
            name="lostReason"
            field={WORK_FIELDS.lostReason}
            value={workText(person, 'lostReason')}
            onChange={(reason) => run(setField('lostReason', reason))}
          />
        </div>
      )}
    </div>
  );
}

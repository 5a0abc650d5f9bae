import type { PersonSummary } from '@/domain/people/summary';
import { expectedValue } from '@/domain/pipeline/deal';
import {
  type FollowUp,
  followUp,
  type Gesture,
  moveToStage,
  setWork,
  together,
} from '@/domain/pipeline/gestures';
import { arrangedMeeting, isAhead } from '@/domain/pipeline/meetings';
import { signsTooEarly } from '@/domain/pipeline/stage-rules';
import { plannedSteps } from '@/domain/pipeline/step-choice';
import { type Stage, type Worked, workText } from '@/domain/pipeline/work';
import { models } from '@/domain/site/content/models';
import { useDocument } from '@/store/documents/use-document';
import { useMinute } from '@/store/use-today';
import { ask } from '@/ui/ask';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { stepMessages } from '../steps/messages';
import { StepDialog } from '../steps/step-dialog';
import { whenText } from '../steps/when';
import { type Contract, ContractDialog } from './contract-dialog';
import { LossDialog } from './loss-dialog';
import { stageMessages } from './messages';

type People = readonly PersonSummary[];
/** Undefined when its author backed out. */
type Asked = Promise<Gesture | undefined>;

/** Asks what a move to a stage needs, and gives the gesture that makes it. */
export function useStageQuestions(): (people: People, stage: Stage) => Asked {
  const t = useMessages(stageMessages);
  const steps = useMessages(stepMessages);
  const language = useLanguage();
  const minute = useMinute();
  const today = minute.slice(0, 10);
  const prices = useDocument(models).items;

  function cancellations(people: People): string | undefined {
    const [first, ...others] = people
      .flatMap((person) => arrangedMeeting(person) ?? [])
      .filter((meeting) => isAhead(meeting, minute));
    if (others.length > 0) return t.cancelsSeveral(others.length + 1);
    return first && t.cancelsOne(whenText(first, today, language));
  }

  async function lose(people: People): Asked {
    const reason = await ask<string>((answer) => (
      <LossDialog warning={cancellations(people)} onAnswer={answer} />
    ));
    return reason ? moveToStage('lost', reason) : undefined;
  }

  async function meet(person: PersonSummary): Asked {
    const next = await ask<FollowUp | 'later'>((answer) => (
      <StepDialog
        title={steps.scheduleTitle}
        person={person}
        kinds={['meeting']}
        other={{ label: steps.scheduleLater, onChoose: () => answer('later') }}
        onAnswer={answer}
      />
    ));
    return next && together(moveToStage('meeting'), next !== 'later' && followUp(next));
  }

  async function maySign(people: readonly Worked[]): Promise<boolean> {
    const early = people.filter((person) => signsTooEarly(person, today)).length;
    const warning = { title: t.earlyTitle, description: t.early(early) };
    return early === 0 || confirm({ ...warning, confirmLabel: t.earlyConfirm });
  }

  async function signOne(person: PersonSummary): Asked {
    const expected = {
      dealValue: expectedValue(person, prices),
      contractDate: workText(person, 'contractDate'),
    };
    const warning = cancellations([person]);
    const contract = await ask<Contract>((answer) => (
      <ContractDialog name={person.name} expected={expected} warning={warning} onAnswer={answer} />
    ));
    if (!contract || !(await maySign([{ ...person, work: { ...person.work, ...contract } }])))
      return undefined;
    const { dealValue, contractDate } = contract;
    return together(setWork({ dealValue }), setWork({ contractDate }), moveToStage('contract'));
  }

  async function signSeveral(people: People): Asked {
    const warning = cancellations(people);
    const isSure = await confirm({
      title: t.contractsTitle(people.length),
      description: t.contractsWhy,
      warnings: warning ? [warning] : [],
      confirmLabel: t.record,
    });
    if (!isSure || !(await maySign(people))) return undefined;
    const values = new Map(people.map((person) => [person.id, expectedValue(person, prices)]));
    return (person, moment) => {
      const value = setWork({ dealValue: values.get(person.id) ?? null });
      return together(value, moveToStage('contract'))(person, moment);
    };
  }

  return async (people, stage) => {
    const only = people.length === 1 ? people[0] : undefined;
    if (stage === 'lost') return lose(people);
    if (stage === 'contract') return only ? signOne(only) : signSeveral(people);
    const lacksMeeting = only && !plannedSteps(only, today).some(({ kind }) => kind === 'meeting');
    return stage === 'meeting' && lacksMeeting ? meet(only) : moveToStage(stage);
  };
}

import { deliveryOf } from '@/domain/cof/progress';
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
import { type Stage, workText } from '@/domain/pipeline/work';
import { models } from '@/domain/site/content/models';
import { useDocument } from '@/store/documents/use-document';
import { useMinute } from '@/store/use-today';
import { ask } from '@/ui/ask';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { DeliveryDialog } from '../cof/delivery-dialog';
import { SendDialog } from '../cof/send-dialog';
import { stepMessages } from '../steps/messages';
import { StepDialog } from '../steps/step-dialog';
import { whenText } from '../steps/when';
import { type Contract, ContractDialog } from './contract-dialog';
import { LossDialog } from './loss-dialog';
import { stageMessages } from './messages';

type People = readonly PersonSummary[];
/** Undefined when its author backed out. */
type Asked = Promise<Gesture | undefined>;

/** The answer when the COF was sent in place of being declared. Its receipt will make the move. */
export const awaitReceipt: Gesture = () => [];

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

  /** Only a receipt or a declared day leads to this stage. Among several, whoever has a day keeps it. */
  async function deliver(people: People): Asked {
    const [first, ...others] = people;
    const isSettled = (person: PersonSummary): boolean =>
      others.length > 0 ? deliveryOf(person) !== undefined : deliveryOf(person) === 'confirmed';
    if (!first || people.every(isSettled)) return moveToStage('cof');
    const way = await ask<string>((answer) => (
      <DeliveryDialog people={[first, ...others]} onSend={() => answer('send')} onAnswer={answer} />
    ));
    if (!way) return undefined;
    if (way === 'send') {
      const isSent = await ask<true>((answer) => <SendDialog person={first} onAnswer={answer} />);
      return isSent && awaitReceipt;
    }
    const settled = new Set(people.filter(isSettled).map(({ id }) => id));
    return (person, moment) => {
      const declare = !settled.has(person.id) && setWork({ cofDate: way });
      return together(declare, moveToStage('cof'))(person, moment);
    };
  }

  async function maySign(people: People): Promise<boolean> {
    const [first, ...others] = people.filter((person) => signsTooEarly(person, today));
    if (!first) return true;
    const description = t.early(others.length + 1, first.name);
    return confirm({ title: t.earlyTitle, description, confirmLabel: t.earlyConfirm });
  }

  /** Backing out of the warning returns to the dialog, with what was `typed`. */
  async function signOne(person: PersonSummary, typed?: Contract): Asked {
    const expected = typed ?? {
      dealValue: expectedValue(person, prices),
      contractDate: workText(person, 'contractDate'),
    };
    const warning = cancellations([person]);
    const contract = await ask<Contract>((answer) => (
      <ContractDialog {...{ person, expected, warning }} onAnswer={answer} />
    ));
    if (!contract) return undefined;
    if (!(await maySign([{ ...person, work: { ...person.work, ...contract } }])))
      return signOne(person, contract);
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
    if (stage === 'cof') return deliver(people);
    const lacksMeeting = only && !plannedSteps(only, today).some(({ kind }) => kind === 'meeting');
    return stage === 'meeting' && lacksMeeting ? meet(only) : moveToStage(stage);
  };
}

import { type ReactNode, useRef, useState } from 'react';
import type { CandidateMeeting, CandidateProps, MeetingAnswer } from '@/domain/candidate/candidate';
import { codeOf } from '@/online/account-errors';
import { answerMeeting } from '@/online/candidate';
import { Notice } from '@/ui/notice';
import { MeetingCard } from './meeting-card';

const REFUSALS = new Map([
  ['network', 'Sem resposta do servidor. Confira sua conexão e tente de novo.'],
  [
    'meeting_changed',
    'Esta reunião foi alterada ou já passou, por isso sua resposta não foi registrada. Confira como ficou.',
  ],
  [
    'too_many_answers',
    'Você já respondeu várias vezes. Para mudar de novo, fale com seu consultor.',
  ],
]);

const UNEXPECTED = 'Algo deu errado do nosso lado. Tente de novo em instantes.';

/** A refusal is kept here, because the meeting that it was about may be gone from the page by then. */
export function Meetings({ token, candidate: { meetings }, reload }: CandidateProps): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const [busy, setBusy] = useState(false);
  const isSending = useRef(false);

  async function send(
    meeting: CandidateMeeting,
    answer: MeetingAnswer,
    message: string,
  ): Promise<boolean> {
    if (isSending.current) return false;
    isSending.current = true;
    setBusy(true);
    setRefusal(undefined);
    const code = await answerMeeting(token, meeting, answer, message).then(
      () => undefined,
      (error: unknown) => codeOf(error) ?? '',
    );
    if (code !== 'network') await reload();
    if (code !== undefined) setRefusal(REFUSALS.get(code) ?? UNEXPECTED);
    isSending.current = false;
    setBusy(false);
    return code === undefined;
  }

  return (
    <>
      {refusal && (
        <div ref={showOnScreen}>
          <Notice tone="danger">{refusal}</Notice>
        </div>
      )}
      {meetings.map((meeting) => (
        <MeetingCard
          key={meeting.plan.booking}
          meeting={meeting}
          busy={busy}
          onAnswer={(answer, message = '') => send(meeting, answer, message)}
        />
      ))}
    </>
  );
}

function showOnScreen(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

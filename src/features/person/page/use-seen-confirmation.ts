import { useEffect, useEffectEvent } from 'react';
import type { Person } from '@/domain/people/person';
import { answerNews } from '@/domain/pipeline/gestures';
import { useMe } from '@/store/account/signed-in';
import { useActions } from '../actions/use-actions';

/** A confirmed meeting asks nothing of its owner, so opening the person takes it out of their queue. The meeting's card goes on saying so. */
export function useSeenConfirmation(person: Person): void {
  const me = useMe();
  const { run } = useActions([person]);
  const markSeen = useEffectEvent(() => void run(answerNews));
  const isUnseen = person.work.news === 'meetingConfirmed' && person.work.owner_id === me.id;
  useEffect(() => {
    if (isUnseen) markSeen();
  }, [isUnseen, person.id]);
}

import { Fragment, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

interface OpenQuestion {
  dialog: ReactNode;
  dismiss: () => void;
}

const useQuestion = create<{ count: number; open?: OpenQuestion }>(() => ({ count: 0 }));

/** Has `AskHost` draw a dialog until it calls `answer`. One that is closed unanswered gives undefined. */
export function ask<Answer>(
  draw: (answer: (given?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  useQuestion.getState().open?.dismiss();
  return new Promise((resolve) => {
    const answer = (given?: Answer): void => {
      useQuestion.setState({ open: undefined });
      resolve(given);
    };
    const open = { dialog: draw(answer), dismiss: () => answer() };
    useQuestion.setState(({ count }) => ({ count: count + 1, open }));
  });
}

export function AskHost(): ReactNode {
  const { count, open } = useQuestion();
  useEffect(() => () => useQuestion.getState().open?.dismiss(), []);
  return <Fragment key={count}>{open?.dialog}</Fragment>;
}

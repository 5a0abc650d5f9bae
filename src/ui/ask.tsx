import { type ReactNode, useEffect, useState } from 'react';
import { create } from 'zustand';
import { tidyText } from '@/domain/formats/text';
import { foldText } from '@/domain/formats/words';
import { Button } from './button';
import { FormDialog } from './form-dialog';
import { InputField } from './labelled-controls';
import { useLanguage } from './language';

interface Question {
  title: string;
  label: string;
  suggestions: readonly string[];
}

type OpenQuestion = Question & { answer: (text?: string) => void };

const LIMIT = 120;

const PROBLEM = {
  pt: `Escreva de 1 a ${LIMIT} caracteres ou escolha uma opção.`,
  en: `Write 1 to ${LIMIT} characters or pick an option.`,
};

const useQuestion = create<{ open?: OpenQuestion }>(() => ({}));

/** Asks for a short text in the dialog that `AskHost` draws. Closing it gives undefined. */
export function ask(question: Question): Promise<string | undefined> {
  return new Promise((resolve) => {
    const answer = (text?: string): void => {
      useQuestion.setState({ open: undefined });
      resolve(text);
    };
    useQuestion.setState({ open: { ...question, answer } });
  });
}

function AskDialog({ title, label, suggestions, answer }: OpenQuestion): ReactNode {
  const problem = PROBLEM[useLanguage()];
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);

  const submit = (): void => {
    const text = tidyText(typed).replace(/\s+/g, ' ');
    if (!text || text.length > LIMIT) setRefused(true);
    // "nao respondeu" is the reason already on the list, not a second one.
    else answer(suggestions.find((known) => foldText(known) === foldText(text)) ?? text);
  };

  return (
    <FormDialog title={title} onSubmit={submit} onClose={() => answer()}>
      <div className="flex flex-wrap gap-2">
        {suggestions.map((text) => (
          <Button key={text} variant="secondary" onClick={() => answer(text)}>
            {text}
          </Button>
        ))}
      </div>
      <InputField
        label={label}
        error={refused ? problem : undefined}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </FormDialog>
  );
}

export function AskHost(): ReactNode {
  const { open } = useQuestion();
  useEffect(() => () => useQuestion.getState().open?.answer(), []);
  return open && <AskDialog {...open} />;
}

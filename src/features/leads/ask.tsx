import { type FormEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { create } from 'zustand';
import { tidyText } from '@/domain/text';
import { foldText } from '@/domain/words';
import { Button } from '@/ui/button';
import { Input } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Field } from '@/ui/field';
import { catalogue, useMessages } from '@/ui/language';

interface Question {
  title: string;
  label: string;
  suggestions: readonly string[];
}

type OpenQuestion = Question & { answer: (text?: string) => void };

const LIMIT = 120;

const messages = catalogue({
  pt: {
    cancel: 'Cancelar',
    close: 'Fechar',
    save: 'Salvar',
    problem: `Escreva de 1 a ${LIMIT} caracteres ou escolha uma opção.`,
  },
  en: {
    cancel: 'Cancel',
    close: 'Close',
    save: 'Save',
    problem: `Write 1 to ${LIMIT} characters or pick an option.`,
  },
});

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
  const t = useMessages(messages);
  const form = useId();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const text = tidyText(typed).replace(/\s+/g, ' ');
    if (!text || text.length > LIMIT) setRefused(true);
    // "nao respondeu" is the reason already on the list, not a second one.
    else answer(suggestions.find((known) => foldText(known) === foldText(text)) ?? text);
  };

  return (
    <Dialog
      title={title}
      closeLabel={t.close}
      onClose={() => answer()}
      footer={
        <>
          <Button variant="secondary" onClick={() => answer()}>
            {t.cancel}
          </Button>
          <Button type="submit" form={form}>
            {t.save}
          </Button>
        </>
      }
    >
      <div className="flex flex-wrap gap-2">
        {suggestions.map((text) => (
          <Button key={text} variant="secondary" onClick={() => answer(text)}>
            {text}
          </Button>
        ))}
      </div>
      <form id={form} onSubmit={submit}>
        <Field label={label} error={refused ? t.problem : undefined}>
          {(control) => (
            <Input {...control} value={typed} onChange={({ target }) => setTyped(target.value)} />
          )}
        </Field>
      </form>
    </Dialog>
  );
}

export function AskHost(): ReactNode {
  const { open } = useQuestion();
  useEffect(() => () => useQuestion.getState().open?.answer(), []);
  return open && <AskDialog {...open} />;
}

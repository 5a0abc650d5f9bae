import { type ReactNode, useState } from 'react';
import type { Entries, Option, Question } from '@/domain/capture/questions';
import { kioskWording } from '@/domain/site/content/wording';
import { useDocument } from '@/store/documents/use-document';
import { addAnswer } from '@/store/stand/visitors';
import { Chips } from '@/ui/chips';
import { useAttempt } from '@/ui/use-attempt';

/** States go by their codes, so that all 27 fit in two rows. */
function chipsOf({ name, options = [] }: Question): Option[] {
  if (name !== 'state') return options;
  return options
    .map((option) => ({ ...option, label: option.value }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** Optional choices under the stand's confirmation. One shows as chosen only once it is stored. */
export function LaterAnswers({ id, questions }: { id: string; questions: Question[] }): ReactNode {
  const [chosen, setChosen] = useState<Entries>({});
  const attempt = useAttempt('Seu contato está salvo, mas esta resposta não');

  async function choose({ name, options }: Question, option: string): Promise<void> {
    const value = options?.find((other) => other.id === option)?.value ?? '';
    const model = name === 'investmentAmount' ? option : undefined;
    if (await attempt(() => addAnswer(id, { name, value, model })))
      setChosen((others) => ({ ...others, [name]: option }));
  }

  return (
    <div className="grid gap-3 border-t pt-4 text-left">
      <p className="font-semibold text-heading">
        {useDocument(kioskWording).more} <span className="font-normal text-muted">(opcional)</span>
      </p>
      {questions.map((question) => (
        <Chips
          key={question.name}
          label={question.label}
          options={chipsOf(question)}
          chosen={chosen[question.name] ?? question.initial}
          onChoose={(option) => choose(question, option)}
        />
      ))}
    </div>
  );
}

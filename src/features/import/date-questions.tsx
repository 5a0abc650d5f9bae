import type { ReactNode } from 'react';
import { type DateDoubts, readDate } from '@/domain/import/dates';
import { LOCALES, type Messages } from '@/domain/language';
import { useToday } from '@/store/use-today';
import { SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';

const YEARS_OFFERED = 6;

const messages = {
  order: (cell: string) => ({ pt: `Que dia é “${cell}”?`, en: `Which day is “${cell}”?` }),
  year: (cell: string) => ({ pt: `De que ano é “${cell}”?`, en: `Which year is “${cell}” in?` }),
  orderHint: {
    pt: 'A resposta vale para todas as datas da lista.',
    en: 'The answer holds for all the list’s dates.',
  },
  yearHint: {
    pt: 'A resposta vale para todas as datas sem ano.',
    en: 'The answer holds for every date with no year.',
  },
  latest: { pt: 'O mais recente', en: 'The most recent' },
  monthFirst: {
    pt: 'As datas desta lista foram lidas como mês/dia/ano.',
    en: 'This list’s dates were read as month/day/year.',
  },
} satisfies Messages;

export interface DateAnswers {
  monthFirst?: boolean;
  year?: number;
}

interface DateQuestionsProps {
  doubts: DateDoubts;
  answers: DateAnswers;
  onChange: (update: (answers: DateAnswers) => DateAnswers) => void;
}

/** Asks once for the whole list what its dates leave open, by the example of one of them. */
export function DateQuestions({ doubts, answers, onChange }: DateQuestionsProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const today = useToday();
  const { order, year } = doubts;
  const inWords = (cell: string, monthFirst: boolean): string => {
    const at = readDate(cell, { monthFirst, year: answers.year, now: Date.parse(today) });
    const style = { dateStyle: 'long', timeZone: 'America/Sao_Paulo' } as const;
    return at ? new Date(at).toLocaleDateString(LOCALES[language], style) : cell;
  };
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) =>
    String(Number(today.slice(0, 4)) - back),
  );
  return (
    <>
      {!order && answers.monthFirst && <Notice>{t.monthFirst}</Notice>}
      {order && (
        <SelectField
          label={t.order(order)}
          hint={t.orderHint}
          value={answers.monthFirst ? 'month' : 'day'}
          options={['day', 'month'].map((id) => ({ id, name: inWords(order, id === 'month') }))}
          onChoose={(id) => onChange((held) => ({ ...held, monthFirst: id === 'month' }))}
        />
      )}
      {year && (
        <SelectField
          label={t.year(year)}
          hint={t.yearHint}
          value={String(answers.year ?? '')}
          options={[{ id: '', name: t.latest }, ...years.map((id) => ({ id, name: id }))]}
          onChoose={(id) => onChange((held) => ({ ...held, year: Number(id) || undefined }))}
        />
      )}
    </>
  );
}

import { isEmail, tidyText } from '../text';

export interface Option {
  value: string;
  label: string;
  disabled?: boolean;
}

/** One control of a public form. Both forms are lists of these, drawn and checked the same way. */
export interface Question {
  name: string;
  type: 'text' | 'email' | 'tel' | 'select' | 'textarea';
  label: string;
  placeholder: string;
  required: boolean;
  options?: Option[];
  /** The option that starts chosen. */
  initial?: string;
}

export type Answers = Record<string, string>;

/** Together these stay well under the server's 16 KB, so a visitor never meets that limit. */
const MAX_LENGTH = { text: 120, email: 254, tel: 60, select: 120, textarea: 2000 };

const MISSING: Record<string, string> = {
  name: 'Nome é obrigatório',
  email: 'Email é obrigatório',
  phone: 'Telefone é obrigatório',
  city: 'Cidade é obrigatória',
  state: 'Selecione um estado',
  message: 'Mensagem é obrigatória',
  preferred_day: 'Selecione um dia',
  preferred_time: 'Selecione um horário',
};

/** An answer as it is stored. Control characters come only from pasting, and mean nothing here. */
export function tidyAnswer(typed: string): string {
  return tidyText(typed.replace(/[^\P{Cc}\t\r\n]/gu, ''));
}

/** What stops an answer from being sent, in the visitor's words. A phone's format never does. */
export function answerProblem(question: Question, typed: string): string | undefined {
  const answer = tidyAnswer(typed);
  const max = MAX_LENGTH[question.type];
  if (answer === '') {
    return question.required ? (MISSING[question.name] ?? 'Selecione uma opção') : undefined;
  }
  if (answer.length > max) return `Use no máximo ${max} caracteres (há ${answer.length}).`;
  if (question.type === 'email' && !isEmail(answer)) return 'Email inválido';
  if (question.options?.find(({ value }) => value === answer)?.disabled) {
    return 'Esta opção não está disponível. Escolha outra.';
  }
  return undefined;
}

import { countCharacters, isEmail, tidyEmail, tidyText } from '../formats/text';

export interface Option {
  /** The id of what is chosen, such as a model. It stays the same if the price or the order changes. */
  id: string;
  /** The value that is stored in the lead. */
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
  /** The id of the option that starts chosen. */
  initial?: string;
  /** An editor added it. */
  custom?: boolean;
  onStand?: boolean;
}

/** What each control holds, by name: the text as typed, or the id of the chosen option. */
export type Entries = Partial<Record<string, string>>;

const MAX_CHARACTERS = { text: 120, email: 254, tel: 60, select: 120, textarea: 2000 };

/** One emoji can take 25 bytes, so answers have a byte limit too. It keeps a lead under the server's 16 KB. */
const MAX_BYTES = { text: 1600, email: 800, tel: 240, select: 480, textarea: 6000 };

const MAX_TOTAL_BYTES = 10_000;

const byteLength = (text: string): number => new TextEncoder().encode(text).length;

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

const PERSONAL = ['name', 'email', 'phone', 'city'];

/** The answers that both forms ask for, so that whoever has filled in one need not type them again. */
export function personalAnswers(answers: Record<string, unknown>): Record<string, string> {
  return Object.fromEntries(
    PERSONAL.flatMap((name) => (answers[name] ? [[name, String(answers[name])]] : [])),
  );
}

/** An option whose id is the same as its value. */
export function plainOption(value: string, label = value): Option {
  return { id: value, value, label };
}

export function chosenOption({ name, options }: Question, entries: Entries): Option | undefined {
  return options?.find(({ id }) => id === entries[name]);
}

/** An answer as it is stored. Control characters come only from pasting, and mean nothing here. */
export function answerTo(question: Question, entries: Entries): string {
  if (question.options) return chosenOption(question, entries)?.value ?? '';
  const typed = (entries[question.name] ?? '').replace(/[^\P{Cc}\t\r\n]/gu, '');
  return question.type === 'email' ? tidyEmail(typed) : tidyText(typed);
}

export function answersTo(
  questions: readonly Question[],
  entries: Entries,
): Record<string, string> {
  return Object.fromEntries(
    questions.flatMap((question) => [
      [question.name, answerTo(question, entries)],
      ...(question.custom ? [[`${question.name}_label`, question.label]] : []),
    ]),
  );
}

/** Each answer has its own limit, but custom questions add to them. */
export function sizeProblem(questions: readonly Question[], entries: Entries): string | undefined {
  const custom = questions.some((question) => question.custom);
  return custom && byteLength(JSON.stringify(answersTo(questions, entries))) > MAX_TOTAL_BYTES
    ? 'As respostas, juntas, ocupam espaço demais. Encurte as mais longas.'
    : undefined;
}

/** Asks again for a choice whose option has been removed since it was made. */
export function lostChoice(question: Question, entries: Entries): string | undefined {
  return question.options && entries[question.name] && !chosenOption(question, entries)
    ? 'A opção que você tinha escolhido não existe mais. Escolha outra.'
    : undefined;
}

/** What stops an answer from being sent, in the visitor's words. A phone's format never does. */
export function answerProblem(question: Question, entries: Entries): string | undefined {
  const answer = answerTo(question, entries);
  if (answer === '') {
    return question.required
      ? (MISSING[question.name] ??
          (question.options ? 'Selecione uma opção' : 'Preencha este campo'))
      : undefined;
  }
  const max = MAX_CHARACTERS[question.type];
  if (answer.length > max && countCharacters(answer) > max) {
    return `Use no máximo ${max} caracteres (há ${countCharacters(answer)}).`;
  }
  if (byteLength(answer) > MAX_BYTES[question.type]) {
    return 'Este texto ocupa espaço demais. Use menos emojis e símbolos.';
  }
  if (question.type === 'email' && !isEmail(answer)) return 'Email inválido';
  if (chosenOption(question, entries)?.disabled) {
    return 'Esta opção não está disponível. Escolha outra.';
  }
  return undefined;
}

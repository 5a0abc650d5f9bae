import type { ContactFormField, LeadFieldName } from '../documents/contact-form';
import { formatMoney } from '../money';
import { STATES } from '../states';
import type { Option, Question } from './questions';

export const LOAN = 'Empréstimo';

const plain = (...values: string[]): Option[] => values.map((value) => ({ value, label: value }));

/** Integrations match on this text, which has an ordinary space. */
const amountValue = (reais: number): string => formatMoney(reais).replace('\u00A0', ' ');

/** The lead form as admins have set it up. `investment` is the price that starts chosen. */
export function leadQuestions(
  fields: readonly ContactFormField[],
  prices: readonly number[],
  investment?: number,
): Question[] {
  const choices: Partial<Record<LeadFieldName, Pick<Question, 'options' | 'initial'>>> = {
    state: { options: Object.entries(STATES).map(([value, label]) => ({ value, label })) },
    investmentAmount: {
      options: plain(...[...new Set(prices)].sort((a, b) => a - b).map(amountValue)),
      initial: investment === undefined ? undefined : amountValue(investment),
    },
    investmentTime: {
      options: plain(
        'Imediato',
        'Ainda essa semana',
        'Em até 2 semanas',
        'Em até 30 dias',
        'Acima de 30 dias',
      ),
    },
    paymentMethod: {
      options: plain('A vista', 'Entrada + Parcelamento Cartão', 'Parcelamento Cartão'),
    },
    interestType: { options: plain('Franquia', LOAN), initial: 'Franquia' },
  };
  return fields
    .filter(({ enabled }) => enabled)
    .map((field) => ({ ...field, ...choices[field.name] }));
}

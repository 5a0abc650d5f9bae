import { formatMoney } from '../formats/money';
import { STATES } from '../formats/states';
import type { LeadField, LeadFieldName } from '../site/content/contact-form';
import type { FranchiseModel } from '../site/content/models';
import { type OptionLabels, optionWording } from '../site/content/wording';
import { type Option, plainOption, type Question } from './questions';

export const LOAN = 'Empréstimo';

/** Integrations match on this text, which has an ordinary space. */
const amountValue = (reais: number): string => formatMoney(reais).replace('\u00A0', ' ');

/** Each model's price, cheapest first. Models that cost the same are told apart by name. */
function priceOptions(models: readonly FranchiseModel[]): Option[] {
  return models
    .toSorted((a, b) => a.investment - b.investment)
    .map(({ id, name, investment }) => {
      const value = amountValue(investment);
      const shared = models.some((other) => other.id !== id && other.investment === investment);
      return { id, value, label: shared ? `${value} (${name})` : value };
    });
}

/** The lead form as admins have set it up. `model` is the one whose price starts chosen. */
export function leadQuestions(
  fields: readonly LeadField[],
  models: readonly FranchiseModel[],
  model?: string,
  labels = optionWording.defaults,
): Question[] {
  const plain = (...values: (keyof OptionLabels)[]): Option[] =>
    values.map((value) => plainOption(value, labels[value]));
  // A campaign stays live when its model is hidden, and its form offers what its page sells.
  const shown = models.filter(({ id, hidden }) => !hidden || id === model);
  const choices: Partial<Record<LeadFieldName, Pick<Question, 'options' | 'initial'>>> = {
    state: { options: Object.entries(STATES).map(([value, label]) => plainOption(value, label)) },
    investmentAmount: {
      options: priceOptions(shown),
      initial: shown.find(({ id }) => id === model)?.id,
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

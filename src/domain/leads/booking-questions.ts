import type { EventDay } from '../events';
import { type Option, plainOption, type Question } from './questions';
import type { IsFull } from './slots';

const INVESTMENT_RANGES: Option[] = [
  plainOption('ate-25k', 'Até R$ 25 mil'),
  plainOption('25k-50k', 'R$ 25 mil a R$ 50 mil'),
  plainOption('50k-100k', 'R$ 50 mil a R$ 100 mil'),
  plainOption('acima-100k', 'Acima de R$ 100 mil'),
];

/** Every slot of the fair. One that some days lack says so, and is switched off on those days. */
function slotOptions(
  days: readonly EventDay[],
  chosen: EventDay | undefined,
  isFull: IsFull,
): Option[] {
  const slots = new Map(days.flatMap((day) => day.slots).map((slot) => [slot.value, slot]));
  return [...slots.values()]
    .sort((a, b) => a.start.localeCompare(b.start))
    .map(({ value, label }) => {
      const open = days.filter((day) => day.slots.some((slot) => slot.value === value));
      if ((chosen ? [chosen] : open).every((day) => isFull(day.value, value)))
        return plainOption(value, `${label} (lotado: lista de espera)`);
      if (chosen ? open.includes(chosen) : open.length === days.length)
        return plainOption(value, label);
      if (chosen) return { ...plainOption(value, `${label} (fechado neste dia)`), disabled: true };
      const weekdays = new Set(open.map(({ weekday }) => weekday.toLowerCase()));
      return plainOption(value, `${label} (só ${new Intl.ListFormat('pt-BR').format(weekdays)})`);
    });
}

export function bookingQuestions(
  days: readonly EventDay[],
  chosenDate: string | undefined,
  isFull: IsFull = () => false,
): Question[] {
  const ask = (
    name: string,
    type: Question['type'],
    label: string,
    placeholder: string,
    required = true,
  ): Question => ({
    name,
    type,
    label,
    placeholder,
    required,
  });
  return [
    ask('name', 'text', 'Nome completo', 'Seu nome'),
    ask('email', 'email', 'E-mail', 'voce@exemplo.com.br'),
    ask('phone', 'tel', 'Telefone com DDD', '(11) 98765-4321'),
    ask('city', 'text', 'Cidade', 'Onde quer atuar'),
    ask('occupation', 'text', 'Profissão', 'O que você faz hoje', false),
    {
      ...ask('investment', 'select', 'Faixa de investimento', 'Selecione', false),
      options: INVESTMENT_RANGES,
    },
    {
      ...ask('preferred_day', 'select', 'Dia preferido', 'Selecione'),
      options: days.map(({ date, value, label }) => ({ id: date, value, label })),
    },
    {
      ...ask('preferred_time', 'select', 'Horário preferido', 'Selecione'),
      options: slotOptions(
        days,
        days.find(({ date }) => date === chosenDate),
        isFull,
      ),
    },
    ask('message', 'textarea', 'Mensagem', 'O que você quer saber na reunião', false),
  ];
}

import type { Language, Messages } from '../language';
import { addDays } from './time';

const messages = {
  yesterday: { pt: 'Ontem', en: 'Yesterday' },
  today: { pt: 'Hoje', en: 'Today' },
  tomorrow: { pt: 'Amanhã', en: 'Tomorrow' },
} satisfies Messages;

/** "Ontem", "Hoje" or "Amanhã", if the day is one of those. */
export function nearDay(day: string, today: string, language: Language): string | undefined {
  if (day === today) return messages.today[language];
  if (day === addDays(today, 1)) return messages.tomorrow[language];
  return day === addDays(today, -1) ? messages.yesterday[language] : undefined;
}

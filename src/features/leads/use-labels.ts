import { useMemo } from 'react';
import { events } from '@/domain/content/events';
import { findEvent } from '@/domain/event-addresses';
import type { Json } from '@/domain/json';
import { type Language, LOCALES } from '@/domain/language';
import { valueLabel, workLabel } from '@/domain/leads/labels';
import { useDocument } from '@/store/documents/use-document';
import { useLanguage } from '@/ui/language';

export interface Labels {
  language: Language;
  work: (field: string) => string;
  /** As `valueLabel`, and an `event` by its name. */
  value: (field: string, value: Json | undefined) => string;
  count: (count: number) => string;
}

export function useLabels(): Labels {
  const language = useLanguage();
  const { items } = useDocument(events);
  return useMemo(() => {
    const numbers = new Intl.NumberFormat(LOCALES[language]);
    return {
      language,
      work: (field) => workLabel(field, language),
      value: (field, value) =>
        (field === 'event' && findEvent(items, value)?.name) || valueLabel(field, value, language),
      count: (count) => numbers.format(count),
    };
  }, [language, items]);
}

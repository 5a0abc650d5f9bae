import { use, useMemo } from 'react';
import type { Json } from '@/domain/formats/json';
import { type Language, LOCALES } from '@/domain/language';
import { valueLabel, workLabel } from '@/domain/people/labels';
import { campaigns } from '@/domain/site/content/campaigns';
import { models } from '@/domain/site/content/models';
import { useDocument } from '@/store/documents/use-document';
import { useLanguage } from '@/ui/language';
import { FairsContext } from '../documents/use-known-fairs';

export interface Labels {
  language: Language;
  work: (field: string) => string;
  /** As `valueLabel`, and a fair's or a model's id, or a campaign page's tag, as its name. */
  value: (field: string, value: Json | undefined) => string;
  count: (count: number) => string;
}

export function useLabels(): Labels {
  const language = useLanguage();
  const fairs = use(FairsContext);
  const { items } = useDocument(models);
  const tagged = useDocument(campaigns).items;
  return useMemo(() => {
    const numbers = new Intl.NumberFormat(LOCALES[language]);
    return {
      language,
      work: (field) => workLabel(field, language),
      value: (field, value) =>
        (field === 'event' && fairs.find(({ id }) => id === value)?.name) ||
        (field === 'model' && items.find(({ id }) => id === value)?.name) ||
        (field === 'campaign' && tagged.find(({ tag }) => tag === value)?.name) ||
        valueLabel(field, value, language),
      count: (count) => numbers.format(count),
    };
  }, [language, fairs, items, tagged]);
}

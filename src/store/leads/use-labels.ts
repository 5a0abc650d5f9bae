import { use, useMemo } from 'react';
import { type Language, LOCALES } from '@/domain/language';
import { type Labels, valueLabel, workLabel } from '@/domain/people/labels';
import { campaigns } from '@/domain/site/content/campaigns';
import { models } from '@/domain/site/content/models';
import { useAdminLanguage } from '../browser/admin-language';
import { useDocument } from '../documents/use-document';
import { FairsContext } from '../documents/use-known-fairs';

/** In the panel's language, unless another is `wanted`. */
export function useLabels(wanted?: Language): Labels {
  const chosen = useAdminLanguage();
  const language = wanted ?? chosen;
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

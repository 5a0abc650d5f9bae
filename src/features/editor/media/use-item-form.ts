import { type FieldErrors, useForm, type UseFormReturn } from 'react-hook-form';
import { media, type MediaItem } from '@/domain/site/content/media';
import { fieldProblem } from '@/domain/site/fields/field-rules';
import { readTyped } from '@/domain/site/fields/typed-input';
import { useLanguage } from '@/ui/language';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { withoutOwnOrigin } from './own-address';

export const ITEM_FIELDS = media.fields.items.item;

export type ItemValues = Omit<MediaItem, 'id'>;

/** A form for one picture, read and checked by the same rules as any other field. */
export function useItemForm(defaultValues: ItemValues): UseFormReturn<ItemValues> {
  const language = useLanguage();
  const form = useForm<ItemValues>({
    defaultValues,
    resolver: (typed) => {
      const values = { ...typed };
      const errors: FieldErrors<ItemValues> = {};
      for (const name of ['url', 'name', 'alt'] as const) {
        values[name] = String(readTyped(ITEM_FIELDS[name], typed[name]));
        const message = fieldProblem(ITEM_FIELDS[name], values[name])?.[language];
        if (message) errors[name] = { type: values[name] ? 'invalid' : 'required', message };
      }
      values.url = withoutOwnOrigin(values.url);
      return Object.keys(errors).length > 0 ? { values: {}, errors } : { values, errors: {} };
    },
  });
  useLeaveGuard(form.formState.isDirty);
  return form;
}

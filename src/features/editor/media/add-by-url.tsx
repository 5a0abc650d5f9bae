import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { media } from '@/domain/site/content/media';
import { MAX_ITEMS } from '@/domain/site/fields/field-rules';
import { addToLibrary } from '@/store/documents/library';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { InputField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { storeChange } from '../editing/store-change';
import { messages } from './messages';
import { ITEM_FIELDS, useItemForm } from './use-item-form';

export function AddByUrl(): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const { items } = useDocument(media);
  const { register, handleSubmit, reset, setError, formState } = useItemForm({
    url: '',
    name: '',
    alt: '',
  });
  const { errors, isSubmitting } = formState;

  const submit = handleSubmit(
    async (item) => {
      if (items.some(({ url }) => url === item.url)) {
        setError('url', { message: t.duplicate }, { shouldFocus: true });
      } else if (items.length >= MAX_ITEMS) {
        notify({ title: `“${item.name}” ${t.refused.full}`, tone: 'danger' });
      } else if (await storeChange(language, { saved: t.added }, () => addToLibrary(item))) {
        reset();
      }
    },
    ({ url, name }) => {
      if ([url?.type, name?.type].includes('required')) notify({ ...t.missing, tone: 'danger' });
    },
  );

  return (
    <form noValidate autoComplete="off" onSubmit={submit} className="grid grid-cols-1 gap-4">
      <InputField
        label={ITEM_FIELDS.url.label[language]}
        error={errors.url?.message}
        inputMode="url"
        autoCapitalize="none"
        placeholder="https://"
        {...register('url')}
      />
      <div className="flex flex-wrap items-start gap-3">
        <InputField
          label={ITEM_FIELDS.name.label[language]}
          error={errors.name?.message}
          className="flex-1 basis-40"
          {...register('name')}
        />
        <Button
          type="submit"
          variant="secondary"
          icon={Plus}
          disabled={isSubmitting}
          className="max-sm:w-full sm:mt-6.75"
        >
          {t.add}
        </Button>
      </div>
    </form>
  );
}

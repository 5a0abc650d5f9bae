import { type ReactNode, useState } from 'react';
import type { MediaItem } from '@/domain/site/content/media';
import { updateInLibrary } from '@/store/documents/library';
import { FormDialog } from '@/ui/form-dialog';
import { InputField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { storeChange } from '../editing/store-change';
import { messages } from './messages';
import { Thumbnail } from './thumbnail';
import { ITEM_FIELDS, useItemForm } from './use-item-form';

interface EditItemDialogProps {
  item: MediaItem;
  onClose: () => void;
}

export function EditItemDialog({ item, onClose }: EditItemDialogProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(messages);
  const [seen] = useState(item);
  const { register, handleSubmit, formState } = useItemForm(seen);
  const { errors, isSubmitting } = formState;

  const submit = handleSubmit(async ({ name, alt }) => {
    const write = (): Promise<void> => updateInLibrary(seen, { ...seen, name, alt });
    if (await storeChange(language, { saved: t.updated }, write)) onClose();
  });

  return (
    <FormDialog
      title={`${t.edit}: ${seen.name}`}
      disabled={isSubmitting}
      onSubmit={submit}
      onClose={onClose}
    >
      <Thumbnail url={item.url} alt="" className="h-40 rounded-xl" />
      <InputField
        label={ITEM_FIELDS.name.label[language]}
        error={errors.name?.message}
        {...register('name')}
      />
      <InputField
        label={ITEM_FIELDS.alt.label[language]}
        hint={t.altHint}
        error={errors.alt?.message}
        {...register('alt')}
      />
      <InputField
        label={ITEM_FIELDS.url.label[language]}
        readOnly
        value={new URL(item.url, location.href).href}
      />
    </FormDialog>
  );
}

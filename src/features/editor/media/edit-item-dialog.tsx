import { type ReactNode, useState } from 'react';
import type { MediaItem } from '@/domain/content/media';
import { updateInLibrary } from '@/store/documents/library';
import { Button } from '@/ui/button';
import { Input } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Field } from '@/ui/field';
import { useLanguage } from '@/ui/language';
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
  const t = messages[language];
  const [seen] = useState(item);
  const { register, handleSubmit, formState } = useItemForm(seen);
  const { errors, isSubmitting } = formState;

  const submit = handleSubmit(async ({ name, alt }) => {
    const write = (): Promise<void> => updateInLibrary(seen, { ...seen, name, alt });
    if (await storeChange(language, { saved: t.updated }, write)) onClose();
  });

  return (
    <Dialog title={`${t.edit}: ${seen.name}`} closeLabel={t.close} onClose={onClose}>
      <form noValidate autoComplete="off" onSubmit={submit} className="grid grid-cols-1 gap-4">
        <Thumbnail url={item.url} alt="" className="h-40 rounded-xl" />
        <Field label={ITEM_FIELDS.name.label[language]} error={errors.name?.message}>
          {(control) => <Input {...control} {...register('name')} />}
        </Field>
        <Field label={ITEM_FIELDS.alt.label[language]} hint={t.altHint} error={errors.alt?.message}>
          {(control) => <Input {...control} {...register('alt')} />}
        </Field>
        <Field label={ITEM_FIELDS.url.label[language]}>
          {(control) => (
            <Input {...control} readOnly value={new URL(item.url, location.href).href} />
          )}
        </Field>
        <Button type="submit" disabled={isSubmitting} className="justify-self-end">
          {t.save}
        </Button>
      </form>
    </Dialog>
  );
}

import type { ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { tidyText } from '@/domain/formats/text';
import { eventOf } from '@/domain/site/addresses';
import { events } from '@/domain/site/content/events';
import { eventDates } from '@/domain/site/events';
import { useHoldUpdates } from '@/store/browser/activity';
import { useDocument } from '@/store/documents/use-document';
import type { Stand } from '@/store/meta';
import { hashPin } from '@/store/stand/pin';
import { setUpTablet } from '@/store/stand/tablet';
import { Button } from '@/ui/button';
import { InputField, SelectField } from '@/ui/labelled-controls';
import { notify } from '@/ui/toast';
import { attempt } from '../attempt';
import { type NewPin, NewPinFields } from './pin-fields';

type Values = NewPin & { deviceName: string; event: string };

interface SetupFormProps {
  /** The set-up being changed, if there is one. */
  stand?: Stand;
  /** Runs first, and calls the set-up off by resolving false. */
  prepare?: () => Promise<boolean>;
}

export function SetupForm({ stand, prepare }: SetupFormProps): ReactNode {
  const { items } = useDocument(events);
  const only = items.length === 1 ? items[0]?.slug : undefined;
  const form = useForm<Values>({
    defaultValues: {
      deviceName: stand?.deviceName ?? '',
      event: eventOf(items, stand?.eventId, stand?.event)?.slug ?? only ?? '',
      pin: '',
      repeated: '',
    },
  });
  const { errors, isDirty, isSubmitting } = form.formState;
  const slug = useWatch({ control: form.control, name: 'event' });
  const chosen = items.find((item) => item.slug === slug);
  useHoldUpdates(isDirty);

  const save = ({ deviceName, event, pin }: Values): Promise<void> =>
    attempt(async () => {
      const pinHash = stand && !pin ? stand.pinHash : await hashPin(pin);
      if (prepare && !(await prepare())) return;
      await setUpTablet({ deviceName: tidyText(deviceName), event, eventId: chosen?.id, pinHash });
      form.reset({ deviceName, event, pin: '', repeated: '' });
      if (stand) notify({ title: 'Configuração salva' });
    });

  return (
    <FormProvider {...form}>
      <form className="grid gap-4" autoComplete="off" onSubmit={form.handleSubmit(save)}>
        <InputField
          label="Nome do tablet"
          hint="Um nome diferente para cada um. Aparece no painel administrativo."
          error={errors.deviceName?.message}
          {...form.register('deviceName', {
            validate: (name) => tidyText(name) !== '' || 'Dê um nome ao tablet.',
          })}
          maxLength={40}
          placeholder="Balcão 1"
        />
        <SelectField
          label="Evento"
          hint={chosen ? eventDates(chosen) : 'Os eventos são criados no painel administrativo.'}
          error={errors.event?.message}
          options={[
            { id: '', name: 'Selecione' },
            ...items.map((item) => ({ id: item.slug, name: item.name })),
          ]}
          {...form.register('event', {
            validate: () => chosen !== undefined || 'Escolha o evento.',
          })}
        />
        <NewPinFields optional={Boolean(stand)} />
        <Button
          type="submit"
          size="lg"
          variant={stand ? 'primary' : 'accent'}
          disabled={isSubmitting}
        >
          {stand ? 'Salvar configuração' : 'Ativar modo estande'}
        </Button>
      </form>
    </FormProvider>
  );
}

import { ScanQrCode } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { create } from 'zustand';
import { events, type FairEvent } from '@/domain/content/events';
import type { NewLead, Temperature } from '@/domain/leads/lead';
import { NOTE_LIMIT, noteChange, TEMPERATURES } from '@/domain/leads/work';
import { tidyText } from '@/domain/text';
import { useMe } from '@/store/account/signed-in';
import { useHoldUpdates } from '@/store/browser/activity';
import { useDocument } from '@/store/documents/use-document';
import { Button } from '@/ui/button';
import { Chips } from '@/ui/chips';
import { Select, Textarea } from '@/ui/controls';
import { Dialog } from '@/ui/dialog';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { LeadScanner, scannerMessages } from '@/ui/lead-scanner';
import { Notice } from '@/ui/notice';
import { useLabels } from '../use-labels';
import { BLANK, type Contact, tidyContact } from './contact';
import { ContactInput, MatchNotice, type MatchProps } from './contact-input';
import { contactMessages } from './messages';
import { useConsultant } from './use-consultant';

interface Unfinished {
  contact: Partial<Contact>;
  temperature?: Temperature;
  note: string;
  carried?: NewLead;
}

/** By account. A visitor who is half typed in is still there after Back, or a look at another lead. */
const useUnfinished = create<Partial<Record<string, Unfinished>>>(() => ({}));

interface ConsultantDialogProps extends MatchProps {
  fair: FairEvent;
  onFair: (id: string) => void;
}

/** "Novo lead" for the aisle of a fair: few fields, and it stays open for the next visitor. */
export function ConsultantDialog({ fair, onFair, ...match }: ConsultantDialogProps): ReactNode {
  const t = useMessages(contactMessages);
  const scan = useMessages(scannerMessages).title;
  const labels = useLabels();
  const me = useMe();
  const fairs = useDocument(events).items;
  const formId = useId();
  const [before] = useState(() => useUnfinished.getState()[me.id]);
  const form = useForm<Contact>({
    defaultValues: { ...BLANK, ...before?.contact },
    shouldUnregister: true,
  });
  const { carried, carry, save } = useConsultant(fair, before?.carried);
  const [temperature, setTemperature] = useState(before?.temperature);
  const [note, setNote] = useState(before?.note ?? '');
  const [saved, setSaved] = useState(0);
  const [scanning, setScanning] = useState(false);
  const [name = '', phone = ''] = useWatch({ control: form.control, name: ['name', 'phone'] });
  const hasContact = name + phone !== '';
  const hasRating = note !== '' || temperature !== undefined;
  useHoldUpdates(hasContact || hasRating);
  useEffect(() => {
    const unfinished = {
      contact: { name, phone },
      temperature,
      note,
      carried: hasRating ? carried : undefined,
    };
    useUnfinished.setState({ [me.id]: unfinished }, true);
  }, [me.id, name, phone, temperature, note, carried, hasRating]);

  const submit = form.handleSubmit(async (typed) => {
    const text = tidyText(note);
    const work = { ...(temperature && { temperature }), ...(text && noteChange(text, me.name)) };
    if (!(await save(tidyContact({ ...BLANK, ...typed }), work))) return;
    setTemperature(undefined);
    setNote('');
    setSaved(saved + 1);
  });
  const { reset, setFocus } = form;
  useEffect(() => {
    if (saved > 0) reset(BLANK, { keepFieldsRef: true });
    setFocus('name');
  }, [saved, reset, setFocus]);

  return (
    <Dialog
      title={t.consultant}
      description={saved > 0 ? t.savedSoFar(saved) : t.consultantHint}
      closeLabel={t.close}
      shape="drawer"
      onClose={match.onClose}
      footer={
        <>
          <Button
            variant="secondary"
            icon={ScanQrCode}
            disabled={carried ? hasRating : hasContact}
            className="mr-auto px-3!"
            onClick={() => setScanning(true)}
          >
            {scan}
          </Button>
          <Button type="submit" form={formId} disabled={form.formState.isSubmitting}>
            {t.saveAndNext}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        noValidate
        autoComplete="off"
        onSubmit={submit}
        className="grid grid-cols-1 gap-4"
      >
        {carried ? (
          <Notice tone="success" title={String(carried.data.name ?? '')}>
            {t.carried}
          </Notice>
        ) : (
          <>
            <ContactInput form={form} name="name" />
            <ContactInput form={form} name="phone" />
            <MatchNotice form={form} {...match} />
          </>
        )}
        <Chips
          label={labels.work('temperature')}
          options={TEMPERATURES.map((id) => ({ id, label: labels.value('temperature', id) }))}
          chosen={temperature}
          onChoose={setTemperature}
        />
        <Field label={labels.work('note:')}>
          {(control) => (
            <Textarea
              {...control}
              rows={2}
              maxLength={NOTE_LIMIT}
              value={note}
              onChange={({ target }) => setNote(target.value)}
            />
          )}
        </Field>
        <Field label={t.fair}>
          {(control) => (
            <Select {...control} value={fair.id} onChange={({ target }) => onFair(target.value)}>
              {fairs.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )}
        </Field>
      </form>
      {scanning && (
        <LeadScanner camera="environment" onLead={carry} onClose={() => setScanning(false)} />
      )}
    </Dialog>
  );
}

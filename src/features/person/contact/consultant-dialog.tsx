import { ScanQrCode } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { tidyText } from '@/domain/formats/text';
import { BLANK, type Contact, tidyContact } from '@/domain/people/contact';
import { leadMessages } from '@/domain/people/messages';
import { NOTE_LIMIT } from '@/domain/pipeline/activities';
import { addNote, setField, together } from '@/domain/pipeline/gestures';
import { temperatureOf, TEMPERATURES } from '@/domain/pipeline/work';
import { events, type FairEvent } from '@/domain/site/content/events';
import { useMe } from '@/store/account/signed-in';
import { useHoldUpdates } from '@/store/browser/activity';
import {
  forgetUnfinished,
  readUnfinished,
  writeUnfinished,
} from '@/store/browser/unfinished-visitor';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { Chips } from '@/ui/chips';
import { FormDialog } from '@/ui/form-dialog';
import { SelectField, TextareaField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { LeadScanner, scannerMessages } from '@/ui/lead-scanner';
import { Notice } from '@/ui/notice';
import { ContactInput, MatchNotice, type MatchProps } from './contact-input';
import { contactMessages } from './messages';
import { useConsultant } from './use-consultant';

interface ConsultantDialogProps extends MatchProps {
  fair: FairEvent;
  onFair: (id: string) => void;
}

/** "Novo lead" for the aisle of a fair: few fields, and it stays open for the next visitor. */
export function ConsultantDialog({ fair, onFair, ...match }: ConsultantDialogProps): ReactNode {
  const t = useMessages(contactMessages);
  const { consultant } = useMessages(leadMessages);
  const scan = useMessages(scannerMessages).title;
  const labels = useLabels();
  const me = useMe();
  const fairs = useDocument(events).items;
  // A visitor who is half typed in is still there after Back, a reload or a look at another lead.
  const [before] = useState(() => readUnfinished(me.id));
  const form = useForm<Contact>({
    defaultValues: { ...BLANK, name: before?.name ?? '', phone: before?.phone ?? '' },
    shouldUnregister: true,
  });
  const { id, carried, carry, save } = useConsultant(fair, match.all, before);
  const [temperature, setTemperature] = useState(before?.temperature);
  const [note, setNote] = useState(before?.note ?? '');
  const [saved, setSaved] = useState(0);
  const [scanning, setScanning] = useState(false);
  const [name = '', phone = ''] = useWatch({ control: form.control, name: ['name', 'phone'] });
  const hasContact = name + phone !== '';
  const hasRating = note !== '' || temperature !== undefined;
  useHoldUpdates(hasContact || hasRating);
  useEffect(() => {
    if (hasContact || hasRating)
      writeUnfinished(me.id, { id, name, phone, temperature, note, carried });
    else forgetUnfinished();
  }, [me.id, id, name, phone, temperature, note, carried, hasContact, hasRating]);

  const submit = form.handleSubmit(async (typed) => {
    const text = tidyText(note);
    const rating = together(
      temperature && setField('temperature', temperature),
      text !== '' && addNote(text),
    );
    if (!(await save(tidyContact({ ...BLANK, ...typed }), rating))) return;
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
    <FormDialog
      title={consultant}
      description={saved > 0 ? t.savedSoFar(saved) : t.consultantHint}
      shape="drawer"
      submitLabel={t.saveAndNext}
      disabled={form.formState.isSubmitting}
      onSubmit={submit}
      onClose={match.onClose}
      otherButton={
        <Button
          variant="secondary"
          icon={ScanQrCode}
          disabled={carried ? hasRating : hasContact}
          className="mr-auto px-3!"
          onClick={() => setScanning(true)}
        >
          {scan}
        </Button>
      }
    >
      {carried ? (
        <Notice tone="success" title={carried.name}>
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
        options={TEMPERATURES.map((value) => ({
          id: value,
          label: labels.value('temperature', value),
        }))}
        chosen={
          temperature ?? TEMPERATURES.find((value) => carried && value === temperatureOf(carried))
        }
        onChoose={setTemperature}
      />
      <TextareaField
        label={labels.work('note')}
        rows={2}
        maxLength={NOTE_LIMIT}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <SelectField label={t.fair} options={fairs} value={fair.id} onChoose={onFair} />
      {scanning && (
        <LeadScanner camera="environment" onLead={carry} onClose={() => setScanning(false)} />
      )}
    </FormDialog>
  );
}

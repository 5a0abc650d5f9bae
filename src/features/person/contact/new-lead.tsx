import { ScanQrCode } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { leadMessages } from '@/domain/people/messages';
import { sourceOptions } from '@/domain/people/source-names';
import { NOTE_LIMIT } from '@/domain/pipeline/activities';
import { temperatureOf, TEMPERATURES } from '@/domain/pipeline/work';
import { events, type FairEvent } from '@/domain/site/content/events';
import { useMe } from '@/store/account/signed-in';
import { useOwners } from '@/store/account/use-owners';
import { readUnfinished } from '@/store/browser/unfinished-visitor';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { Chips } from '@/ui/chips';
import { commonMessages } from '@/ui/common-messages';
import { Fold } from '@/ui/fold';
import { FormDialog } from '@/ui/form-dialog';
import { SelectField, TextareaField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { LeadScanner, scannerMessages } from '@/ui/lead-scanner';
import { Notice } from '@/ui/notice';
import { useAttempt } from '@/ui/use-attempt';
import { ContactInput, MatchNotice, type MatchProps, OtherDetails } from './contact-input';
import { contactMessages } from './messages';
import { useNewLead } from './use-new-lead';

/** A fair's id is its editor's to choose, so it could be the same as a source. */
const originOf = ({ id }: FairEvent): string => `fair:${id}`;

interface NewLeadProps extends MatchProps {
  /** The fair that is the origin. The address holds it, so that a reload opens the dialog again. */
  fair: FairEvent | undefined;
  onFair: (id: string | undefined) => void;
}

/** The one form for a lead that the team takes. At a fair it also reads codes, and stays open for the next visitor. */
export function NewLeadDialog({ fair, onFair, ...match }: NewLeadProps): ReactNode {
  const t = useMessages(contactMessages);
  const { newLead } = useMessages(leadMessages);
  const { cancel } = useMessages(commonMessages);
  const scan = useMessages(scannerMessages).title;
  const attempt = useAttempt();
  const labels = useLabels();
  const me = useMe();
  const owners = useOwners();
  const fairs = useDocument(events).items;
  const today = useToday();
  const [before] = useState(() => readUnfinished(me.id));
  const { form, draft, change, isBusy, carry, store, clear } = useNewLead(fair, match.all, before);
  const { carried } = draft;
  const hasOtherDetails = useWatch({
    control: form.control,
    name: ['email', 'city', 'state'],
  }).some(Boolean);
  const [saved, setSaved] = useState<string[]>([]);
  const [scanning, setScanning] = useState(false);

  // An unfinished lead keeps its origin. Otherwise the fair that is on today is proposed.
  const propose = useEffectEvent(() => {
    const proposed = fairs.findLast(({ id, days }) =>
      before ? id === before.fairId : days.some(({ date }) => date === today),
    );
    if (proposed && !fair) onFair(proposed.id);
  });
  useEffect(() => propose(), []);
  const { setFocus } = form;
  useEffect(() => setFocus('name'), [saved, setFocus]);

  function chooseOrigin(origin: string): void {
    const chosen = fairs.find((item) => originOf(item) === origin);
    if (!chosen) change({ source: origin });
    if (chosen?.id !== fair?.id) onFair(chosen?.id);
  }

  const submit = form.handleSubmit(async ({ name }) => {
    // A dialog that stays open says so itself: a toast would cover it, and take its first Escape.
    if (!(await attempt(store, fair ? undefined : { title: t.created }))) return;
    clear();
    if (fair) return setSaved([...saved, carried?.name ?? name]);
    match.onOpen(carried?.id ?? draft.id);
    match.onClose();
  });

  const otherButton = fair ? (
    <Button
      variant="secondary"
      icon={ScanQrCode}
      disabled={isBusy}
      className="mr-auto px-3!"
      onClick={() => setScanning(true)}
    >
      {scan}
    </Button>
  ) : (
    <Button
      variant="secondary"
      onClick={() => {
        clear();
        match.onClose();
      }}
    >
      {cancel}
    </Button>
  );

  return (
    <FormDialog
      title={newLead}
      description={fair ? t.atFair(fair.name) : t.newLeadHint}
      shape="drawer"
      submitLabel={fair && t.saveAndNext}
      disabled={form.formState.isSubmitting}
      onSubmit={submit}
      onClose={match.onClose}
      otherButton={otherButton}
    >
      <div role="status" className="empty:hidden">
        {carried ? (
          <Notice tone="success" title={carried.name}>
            {t.carried}
          </Notice>
        ) : (
          saved.length > 0 && (
            <Notice tone="success" title={t.savedOne(saved.at(-1)!)}>
              {t.savedSoFar(saved.length)}
            </Notice>
          )
        )}
      </div>
      {!carried && (
        <>
          <ContactInput form={form} name="name" />
          <ContactInput form={form} name="phone" />
          <MatchNotice form={form} {...match} />
          <SelectField
            label={t.source}
            options={[
              ...sourceOptions('typed', labels.language),
              ...fairs
                .toReversed()
                .map((item) => ({ id: originOf(item), name: t.fair(item.name) })),
            ]}
            value={fair ? originOf(fair) : draft.source}
            onChoose={chooseOrigin}
          />
        </>
      )}
      <Chips
        label={labels.work('temperature')}
        options={TEMPERATURES.map((id) => ({ id, label: labels.value('temperature', id) }))}
        chosen={
          draft.temperature ??
          TEMPERATURES.find((value) => carried && value === temperatureOf(carried))
        }
        onChoose={(temperature) => change({ temperature })}
      />
      <TextareaField
        label={labels.work('note')}
        rows={2}
        maxLength={NOTE_LIMIT}
        value={draft.note}
        onChange={({ target }) => change({ note: target.value })}
      />
      {!fair && me.role === 'admin' && (
        <SelectField
          label={labels.work('owner')}
          options={[{ id: '', name: t.automatic }, ...owners]}
          value={draft.ownerId ?? ''}
          onChoose={(ownerId) => change({ ownerId })}
        />
      )}
      {!carried && (
        // Each save starts it afresh: open on a refused e-mail, and closed for the next visitor.
        <Fold key={form.formState.submitCount} title={t.otherDetails} needed={hasOtherDetails}>
          <OtherDetails form={form} />
        </Fold>
      )}
      {scanning && (
        <LeadScanner
          camera="environment"
          onLead={(read) => attempt(() => carry(read))}
          onClose={() => setScanning(false)}
        />
      )}
    </FormDialog>
  );
}

import { type ReactNode, useState } from 'react';
import { lastSending, versionFor } from '@/domain/cof/progress';
import { scopeName } from '@/domain/cof/scope';
import type { PersonSummary } from '@/domain/people/summary';
import { modelOf } from '@/domain/pipeline/deal';
import { CONTACT_PREFIX } from '@/domain/pipeline/work-fields';
import { models } from '@/domain/site/content/models';
import { codeOf, reasonOf } from '@/online/account-errors';
import { sendCof } from '@/online/cof';
import { noteQueuedMail } from '@/online/mail';
import { useTeam } from '@/store/account/signed-in';
import { useDocument } from '@/store/documents/use-document';
import { usePerson } from '@/store/leads/use-people';
import { syncNow } from '@/store/sync-status';
import { FormDialog } from '@/ui/form-dialog';
import { SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { useContactCheck } from '../page/use-contact-check';
import { cofMessages } from './messages';

interface SendDialogProps {
  person: PersonSummary;
  onAnswer: (isSent?: true) => void;
}

export function SendDialog({ person, onAnswer }: SendDialogProps): ReactNode {
  const t = useMessages(cofMessages);
  const language = useLanguage();
  const { cofs = [], mail } = useTeam() ?? {};
  const offered = useDocument(models).items;
  const whole = usePerson(person.id);
  const activities = whole?.activities ?? [];
  const [chosen, setChosen] = useState<string>();
  const { isCleared, question } = useContactCheck(whole, 'email');
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  const theirs = versionFor(modelOf(person), cofs);
  const last = lastSending(activities);
  const pending = last?.received ? undefined : last;
  const version = [chosen, theirs?.id, pending?.versionId]
    .map((wanted) => cofs.find(({ id }) => id === wanted))
    .find(Boolean);
  // Until a corrected address has reached the server, the mail would go to the old one.
  const isUnsynced = activities.some(
    ({ unsent, data }) => unsent && `${CONTACT_PREFIX}email` in data,
  );

  async function submit(): Promise<void> {
    if (!version) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await sendCof(person.id, version.id);
      noteQueuedMail();
      notify(
        mail === 'printed'
          ? { title: t.wasReleased, description: t.onlyPrinted }
          : { title: t.onItsWay(person.email) },
      );
      onAnswer(true);
    } catch (error) {
      const refusals: Record<string, string> = t.refusals;
      setFailure(refusals[codeOf(error) ?? ''] ?? reasonOf(error, language));
      setBusy(false);
    }
    // A refusal too may mean that this device is behind.
    await syncNow();
  }

  const options = cofs.map(({ id, name, model }) => ({
    id,
    name: `${name} (${scopeName(model, offered, language)})`,
  }));
  const consequences = [
    !theirs && t.noneForModel,
    version && pending && pending.versionId !== version.id && t.restarts(pending.version),
    Boolean(person.work.cofDate) && t.recounts,
  ];
  return (
    <FormDialog
      title={t.send}
      description={t.sendWhy}
      submitLabel={busy ? t.submitting : t.submit}
      disabled={busy || !version || isUnsynced || !isCleared}
      onSubmit={submit}
      onClose={() => onAnswer()}
    >
      <dl className="grid gap-0.5 text-sm">
        <dt className="font-medium text-heading">{t.to}</dt>
        <dd className="wrap-anywhere">
          {person.name} <span className="block">{person.email}</span>
        </dd>
      </dl>
      <SelectField
        label={t.version}
        hint={consequences.filter(Boolean).join(' ')}
        options={version ? options : [{ id: '', name: t.chooseVersion }, ...options]}
        value={version?.id ?? ''}
        onChoose={setChosen}
      />
      {question}
      {mail === 'printed' && <Notice tone="warning">{t.willPrint}</Notice>}
      {isUnsynced && <Notice>{t.unsynced}</Notice>}
      {failure && <Notice tone="danger">{failure}</Notice>}
    </FormDialog>
  );
}

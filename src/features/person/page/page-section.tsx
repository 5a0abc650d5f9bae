import { Send } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { CONTACT_KINDS, doubtfulContact } from '@/domain/candidate/link-contacts';
import { dayOf, formatDay } from '@/domain/formats/time';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import { readLinkState, revokeLink } from '@/online/candidate-link';
import { useAnswer } from '@/online/use-answer';
import { useChange } from '@/online/use-change';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { useOnline } from '@/ui/use-online';
import { COMPACT_BUTTON } from '../compact';
import { Section } from '../detail/section';
import { useOnChange } from '../use-on-change';
import { linkFailure, pageMessages } from './messages';
import { OwnerNumber } from './owner-number';
import { SendDialog } from './send-dialog';

interface PageSectionProps {
  person: Person;
  summary: PersonSummary;
}

const ROW = 'flex items-center justify-between gap-3 text-sm text-muted';

/** Only the server knows the link, so this asks it. Looking at a person makes no link and renews none. */
function LiveSection({ person, summary }: PageSectionProps): ReactNode {
  const t = useMessages(pageMessages);
  const common = useMessages(commonMessages);
  const language = useLanguage();
  const { id, revision } = person;
  const { answer, error, reload } = useAnswer(useCallback(() => readLinkState(id), [id]));
  const { busy, send } = useChange(reload);
  const [isSending, setSending] = useState(false);
  useOnChange(revision, reload);

  async function revoke(): Promise<void> {
    const question = { title: t.revokeTitle, description: t.revokeWhy, confirmLabel: t.revoke };
    if (await confirm({ ...question, destructive: true }))
      await send(() => revokeLink(id), t.revoked);
  }

  const doubted = CONTACT_KINDS.flatMap((kind) => doubtfulContact(person, kind)?.contact ?? []);
  const action = (
    <Button
      variant="secondary"
      icon={Send}
      disabled={!answer}
      onClick={() => setSending(true)}
      className={COMPACT_BUTTON}
    >
      {t.send}
    </Button>
  );
  return (
    <Section title={t.title} action={action}>
      <div className={ROW}>
        {!answer && <p>{error ? linkFailure(error, language) : t.checking}</p>}
        {Boolean(error) && (
          <Button variant="ghost" onClick={reload} className={`shrink-0 ${COMPACT_BUTTON}`}>
            {common.retry}
          </Button>
        )}
        {answer && !answer.expires_at && <p>{t.noLink}</p>}
        {answer?.expires_at && (
          <>
            <p>{t.activeUntil(formatDay(dayOf(answer.expires_at), language))}</p>
            <Button variant="ghost" disabled={busy} onClick={revoke} className={COMPACT_BUTTON}>
              {t.revoke}
            </Button>
          </>
        )}
      </div>
      {answer?.expires_at && doubted.length > 0 && (
        <p className="text-xs wrap-anywhere text-warning-strong">
          {t.liveDoubt(doubted.join(', '))}
        </p>
      )}
      {isSending && (
        <SendDialog
          // Other contacts take another link.
          key={`${answer?.phone} ${answer?.email}`}
          person={person}
          summary={summary}
          onClose={() => (setSending(false), void reload())}
        >
          {answer && <OwnerNumber person={person} number={answer.whatsapp} reload={reload} />}
        </SendDialog>
      )}
    </Section>
  );
}

export function PageSection(props: PageSectionProps): ReactNode {
  const t = useMessages(pageMessages);
  if (useOnline()) return <LiveSection key={props.person.id} {...props} />;
  return (
    <Section title={t.title}>
      <p className={ROW}>{t.offline}</p>
    </Section>
  );
}

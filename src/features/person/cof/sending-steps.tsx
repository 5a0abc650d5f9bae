import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { COF_STEPS, type Sending } from '@/domain/cof/progress';
import { formatDateTime } from '@/domain/formats/time';
import { whyUnsent } from '@/domain/mail/reasons';
import type { Person } from '@/domain/people/person';
import { useLanguage, useMessages } from '@/ui/language';
import { usePersonMails } from '../mail/use-person-mails';
import { cofMessages } from './messages';

interface StepsProps {
  sending: Sending;
  /** Its e-mail is known to have gone. Otherwise the COF is only on the person's page. */
  isSent: boolean;
  warning?: string | false;
}

function Steps({ sending, isSent, warning }: StepsProps): ReactNode {
  const t = useMessages(cofMessages);
  const language = useLanguage();
  return (
    <div className="grid grid-cols-1 gap-1.5 text-xs">
      <p className="wrap-anywhere text-muted">
        {t.version}: <span className="font-medium text-heading">{sending.version}</span>
      </p>
      <ol className="grid grid-cols-3 gap-1.5">
        {COF_STEPS.map((step) => {
          const at = sending[step];
          const border = warning ? 'border-warning-strong' : 'border-success-strong';
          return (
            <li key={step} className={clsx('border-t-4 pt-1.5', at && border)}>
              <span className={clsx('block font-semibold', at ? 'text-heading' : 'text-muted')}>
                {step === 'sent' && !isSent ? t.released : t.steps[step]}
              </span>{' '}
              <span className="text-muted">{at ? formatDateTime(at, language) : t.notYet}</span>
            </li>
          );
        })}
      </ol>
      {warning && <p className="text-warning-strong">{warning}</p>}
    </div>
  );
}

interface SendingStepsProps {
  person: Person;
  sending: Sending;
}

/** Until the file is opened, only the server knows whether its e-mail has gone. */
function AwaitedSteps({ person, sending }: SendingStepsProps): ReactNode {
  const t = useMessages(cofMessages);
  const language = useLanguage();
  const mail = usePersonMails(person).answer?.find(({ event }) => event === 'mail.cof');
  const why = mail && whyUnsent(mail, language);
  return (
    <Steps
      sending={sending}
      isSent={mail?.state === 'delivered'}
      warning={why && t.notMailed(why)}
    />
  );
}

export function SendingSteps({ person, sending }: SendingStepsProps): ReactNode {
  const t = useMessages(cofMessages);
  const { isPrinted, opened } = sending;
  if (!isPrinted && !opened) return <AwaitedSteps person={person} sending={sending} />;
  return <Steps sending={sending} isSent={!isPrinted} warning={!opened && t.onlyPrinted} />;
}

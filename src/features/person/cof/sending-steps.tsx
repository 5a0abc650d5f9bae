import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { COF_STEPS, type Sending } from '@/domain/cof/progress';
import { formatDateTime } from '@/domain/formats/time';
import { useLanguage, useMessages } from '@/ui/language';
import { cofMessages } from './messages';

export function SendingSteps({ sending }: { sending: Sending }): ReactNode {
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
          return (
            <li key={step} className={clsx('border-t-4 pt-1.5', at && 'border-success-strong')}>
              <span className={clsx('block font-semibold', at ? 'text-heading' : 'text-muted')}>
                {step === 'sent' && sending.isPrinted ? t.released : t.steps[step]}
              </span>{' '}
              <span className="text-muted">{at ? formatDateTime(at, language) : t.notYet}</span>
            </li>
          );
        })}
      </ol>
      {sending.isPrinted && !sending.opened && (
        <p className="text-warning-strong">{t.onlyPrinted}</p>
      )}
    </div>
  );
}

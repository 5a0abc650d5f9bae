import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { privacyNotice } from '@/domain/content/privacy-notice';
import { useDocument } from '@/store/documents/use-document';
import { Checkbox } from '@/ui/controls';

export const OPT_IN = 'marketing_opt_in';

export function Consent({ linked }: { linked: boolean }): ReactNode {
  const { notice, optIn } = useDocument(privacyNotice);
  return (
    <div className="grid gap-1">
      <Checkbox name={OPT_IN} label={optIn} autoComplete="off" />
      <p className="flex gap-3 text-sm text-muted">
        <ShieldCheck aria-hidden className="size-5 shrink-0" />
        <span>
          {notice}{' '}
          {linked && (
            // A new tab, so that reading the policy does not cost the visitor a half-filled form.
            <a
              href="/privacidade"
              target="_blank"
              className="font-medium text-brand-strong underline"
            >
              Política de privacidade
            </a>
          )}
        </span>
      </p>
    </div>
  );
}

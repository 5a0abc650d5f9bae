import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { OPT_IN } from '@/domain/capture/filled-form';
import type { FormSetup } from '@/domain/capture/form-setup';
import { Checkbox } from '@/ui/controls';

export function Consent({
  notice,
  optIn,
  linked,
}: FormSetup['privacy'] & { linked: boolean }): ReactNode {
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

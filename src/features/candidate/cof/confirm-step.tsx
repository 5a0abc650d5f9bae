import { formatCpf } from '@brazilian-utils/brazilian-utils/format-cpf';
import { isValidCpf } from '@brazilian-utils/brazilian-utils/is-valid-cpf';
import { type ReactNode, type SubmitEvent, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { tidyText } from '@/domain/formats/text';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/controls';
import { FieldError } from '@/ui/field';
import { InputField } from '@/ui/labelled-controls';
import { REFUSALS } from './use-request';

export interface Signer {
  name: string;
  cpf: string;
}

interface ConfirmStepProps {
  statement: string;
  /** It is held above, so that having to prove the e-mail again loses no typing. */
  signer: Signer;
  busy: boolean;
  onChange: (signer: Signer) => void;
  onConfirm: (signer: Signer) => void;
}

const NAME_LIMIT = 120;

export function ConfirmStep(props: ConfirmStepProps): ReactNode {
  const { statement, signer, busy, onChange, onConfirm } = props;
  const [accepted, setAccepted] = useState(false);
  const [checked, setChecked] = useState(false);
  const errorId = useId();
  const name = tidyText(signer.name).replace(/\s+/g, ' ');
  const isName = name.includes(' ') && !/\d/.test(name);
  const isCpf = isValidCpf(signer.cpf);
  const isUnticked = checked && !accepted;

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isName && isCpf && accepted) return onConfirm({ name, cpf: signer.cpf });
    flushSync(() => setChecked(true));
    event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  return (
    <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-4">
      <InputField
        label="Nome completo"
        error={checked && !isName ? REFUSALS.invalid_name : undefined}
        autoComplete="name"
        autoCapitalize="words"
        maxLength={NAME_LIMIT}
        value={signer.name}
        onChange={({ target }) => onChange({ ...signer, name: target.value })}
      />
      <InputField
        label="CPF"
        error={checked && !isCpf ? REFUSALS.invalid_cpf : undefined}
        inputMode="numeric"
        autoComplete="off"
        placeholder="000.000.000-00"
        value={signer.cpf}
        onChange={({ target }) => onChange({ ...signer, cpf: formatCpf(target.value) })}
      />
      <div className="grid gap-1.5">
        <Checkbox
          label={statement}
          checked={accepted}
          aria-invalid={isUnticked || undefined}
          aria-describedby={isUnticked ? errorId : undefined}
          onChange={({ target }) => setAccepted(target.checked)}
          className="items-start! rounded-xl bg-surface p-3"
        />
        {isUnticked && <FieldError id={errorId}>Marque a declaração para confirmar.</FieldError>}
      </div>
      <Button type="submit" size="lg" disabled={busy} className="sm:justify-self-start">
        Confirmar recebimento
      </Button>
    </form>
  );
}

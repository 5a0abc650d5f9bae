import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { Messages } from '@/domain/language';
import {
  ACTION_NAME,
  GOOGLE_STAGES,
  type GoogleActions,
} from '@/domain/results/google-conversions';
import { reasonOf } from '@/online/account-errors';
import { readGoogleActions, saveGoogleActions } from '@/online/google-conversions';
import { useAnswer } from '@/online/use-answer';
import { useChange } from '@/online/use-change';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { commonMessages } from '@/ui/common-messages';
import { FormDialog } from '@/ui/form-dialog';
import { InputField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';

const messages = {
  title: { pt: 'Conversões para o Google Ads', en: 'Conversions for Google Ads' },
  about: {
    pt: 'Um arquivo que diz ao Google quais cliques viraram reunião ou contrato. Não leva nome, telefone nem e-mail.',
    en: 'A file that tells Google which clicks became a meeting or a contract. It holds no name, phone or e-mail.',
  },
  setUp: { pt: 'Configurar', en: 'Set up' },
  change: { pt: 'Alterar', en: 'Change' },
  how: {
    pt: 'No Google Ads, crie uma ação de conversão importada para cada etapa, e copie aqui o nome exato. Uma etapa em branco fica fora do arquivo.',
    en: 'In Google Ads, create an imported conversion action for each stage, and copy its exact name here. A blank stage is left out of the file.',
  },
  stages: {
    meeting: { pt: 'Ação para reuniões', en: 'Action for meetings' },
    contract: { pt: 'Ação para contratos', en: 'Action for contracts' },
  },
  off: { pt: 'Desligada', en: 'Off' },
  badName: {
    pt: 'Use até 100 caracteres, sem =, +, - ou @ no começo.',
    en: 'Use up to 100 characters, not starting with =, +, - or @.',
  },
  where: {
    pt: 'Administradores e marketing baixam o arquivo em',
    en: 'Admins and marketing download the file from',
  },
  results: { pt: 'Resultados, em Por origem', en: 'Results, under By origin' },
} satisfies Messages;

interface ActionsDialogProps {
  actions: GoogleActions;
  reload: () => Promise<void>;
  onClose: () => void;
}

function ActionsDialog({ actions, reload, onClose }: ActionsDialogProps): ReactNode {
  const t = useMessages(messages);
  const { send, busy } = useChange(reload);
  const { register, handleSubmit, formState } = useForm<GoogleActions>({ defaultValues: actions });
  // Only what was changed is sent, so a colleague's change to the other stage stays.
  const save = handleSubmit(async (typed) => {
    const changed = GOOGLE_STAGES.filter((stage) => typed[stage] !== (actions[stage] ?? ''));
    const names = Object.fromEntries(changed.map((stage) => [stage, typed[stage]?.trim()]));
    if (await send(() => saveGoogleActions(names))) onClose();
  });
  return (
    <FormDialog
      title={t.title}
      description={t.how}
      onClose={onClose}
      onSubmit={save}
      disabled={busy}
    >
      {GOOGLE_STAGES.map((stage) => (
        <InputField
          key={stage}
          label={t.stages[stage]}
          error={formState.errors[stage] && t.badName}
          {...register(stage, { pattern: ACTION_NAME })}
        />
      ))}
    </FormDialog>
  );
}

export function GoogleConversionsCard(): ReactNode {
  const t = useMessages(messages);
  const { retry } = useMessages(commonMessages);
  const language = useLanguage();
  const { answer: actions, error, reload } = useAnswer(readGoogleActions);
  const [open, setOpen] = useState(false);
  const isOn = Boolean(actions?.meeting ?? actions?.contract);
  const button = (
    <Button
      variant="secondary"
      disabled={!actions && !error}
      onClick={error ? reload : () => setOpen(true)}
    >
      {error ? retry : isOn ? t.change : t.setUp}
    </Button>
  );
  const details = isOn && (
    <div className="grid gap-3 text-sm">
      <dl className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {GOOGLE_STAGES.map((stage) => (
          <div key={stage}>
            <dt className="text-muted">{t.stages[stage]}</dt>
            <dd className="font-medium wrap-anywhere text-heading">{actions?.[stage] ?? t.off}</dd>
          </div>
        ))}
      </dl>
      <p>
        {t.where}{' '}
        <Link to="/admin/results" hash="origin" className="text-brand-strong underline">
          {t.results}
        </Link>
        .
      </p>
    </div>
  );
  return (
    <>
      <Card title={t.title} description={t.about} actions={button}>
        {error ? <p className="text-sm text-muted">{reasonOf(error, language)}</p> : details}
      </Card>
      {open && actions && (
        <ActionsDialog actions={actions} reload={reload} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

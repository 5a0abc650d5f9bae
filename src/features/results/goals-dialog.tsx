import { Target } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { Messages } from '@/domain/language';
import { playbookOf } from '@/domain/pipeline/playbook';
import type { Team } from '@/domain/team/team';
import { saveTeamSettings } from '@/online/team';
import { useChange } from '@/online/use-change';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form-dialog';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';

const messages = {
  open: { pt: 'Metas', en: 'Goals' },
  title: { pt: 'Metas do mês', en: 'Monthly goals' },
  about: {
    pt: 'Em contratos. Valem para todos os meses, inclusive os passados. Deixe em branco para não ter meta.',
    en: 'In contracts. They apply to every month, past ones too. Leave one blank for no goal.',
  },
  team: { pt: 'Equipe toda', en: 'Whole team' },
  notWhole: {
    pt: 'Digite um número inteiro, de 0 a 9999.',
    en: 'Enter a whole number from 0 to 9999.',
  },
} satisfies Messages;

/** The team's settings reach this device with the sync that follows a save. */
const nothingToReload = async (): Promise<void> => {};

function GoalsDialog({ team, onClose }: { team: Team; onClose: () => void }): ReactNode {
  const t = useMessages(messages);
  const { goals } = playbookOf(team);
  const sellers = team.members.filter(({ role }) => role !== 'marketing');
  const { send, busy } = useChange(nothingToReload);
  const { register, handleSubmit, formState } = useForm<Record<string, string>>({
    defaultValues: Object.fromEntries(
      Object.entries({ ...goals.sellers, team: goals.team }).map(([id, goal]) => [
        id,
        String(goal || ''),
      ]),
    ),
  });

  const save = handleSubmit(async (typed) => {
    const given = sellers.map(({ id }) => [id, Number(typed[id])] as const);
    const saved = {
      team: Number(typed.team),
      sellers: Object.fromEntries(given.filter(([, goal]) => goal > 0)),
    };
    if (await send(() => saveTeamSettings({ playbook: { goals: saved } }))) onClose();
  });
  const field = (id: string, label: string, className?: string): ReactNode => (
    <InputField
      key={id}
      label={label}
      inputMode="numeric"
      className={className}
      error={formState.errors[id] && t.notWhole}
      {...register(id, { pattern: /^\s*\d{0,4}\s*$/ })}
    />
  );

  return (
    <FormDialog
      title={t.title}
      description={t.about}
      onClose={onClose}
      onSubmit={save}
      disabled={busy}
    >
      <div className="grid grid-cols-2 items-start gap-4">
        {field('team', t.team, 'col-span-full')}
        {sellers.map(({ id, name }) => field(id, name))}
      </div>
    </FormDialog>
  );
}

export function GoalsButton({ team }: { team: Team }): ReactNode {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" icon={Target} onClick={() => setOpen(true)}>
        {t.open}
      </Button>
      {open && <GoalsDialog team={team} onClose={() => setOpen(false)} />}
    </>
  );
}

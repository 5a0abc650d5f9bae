import { Link2, UserRoundX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { STATES } from '@/domain/formats/states';
import { type Person, removeMember, type Roster, saveMember } from '@/online/team';
import { useChange } from '@/online/use-change';
import { useMe } from '@/store/account/signed-in';
import { Button } from '@/ui/button';
import { Checklist } from '@/ui/checklist';
import { FormDialog } from '@/ui/form-dialog';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { Switch } from '@/ui/switch';
import { messages } from './messages';
import { RoleField } from './role-field';

interface MemberDialogProps {
  person: Person;
  roster: Roster;
  reload: () => Promise<void>;
  onInvite: () => void;
  onClose: () => void;
}

const UFS = Object.keys(STATES)
  .sort()
  .map((id) => ({ id, name: id }));

export function MemberDialog({
  person,
  roster,
  reload,
  onInvite,
  onClose,
}: MemberDialogProps): ReactNode {
  const t = useMessages(messages);
  const me = useMe();
  const { busy, send } = useChange(reload);
  const [draft, setDraft] = useState(person);
  const [removing, setRemoving] = useState(false);
  const [heirs, setHeirs] = useState<string[]>([]);
  const colleagues = roster.people.flatMap(({ id, name, role, state }) =>
    id && id !== person.id && state === 'active' && role !== 'marketing' ? { id, name } : [],
  );
  // With nobody to take a turn, any rule leaves their people with no owner.
  const hasSeller = roster.people.some(
    ({ id, role, state, away }) =>
      id !== person.id && role === 'sales' && state === 'active' && !away,
  );
  const onHold = person.state === 'on_hold';

  async function save(): Promise<void> {
    const stored = await (removing
      ? send(() => removeMember(person.email, heirs), t.removed)
      : send(() => saveMember(draft, heirs)));
    if (stored) onClose();
  }

  const settings = (
    <>
      {onHold && <Notice tone="warning">{t.admitHint}</Notice>}
      <RoleField role={draft.role} onChange={(role) => setDraft({ ...draft, role })} />
      {draft.role === 'sales' && (
        <Switch
          label={t.away}
          checked={draft.away}
          onChange={({ target }) => setDraft({ ...draft, away: target.checked })}
        />
      )}
      {draft.role === 'sales' && roster.assignment === 'state' && (
        <Checklist
          legend={t.ownStates}
          options={UFS}
          chosen={draft.states}
          onChange={(states) => setDraft({ ...draft, states })}
          className="grid grid-cols-4 sm:grid-cols-6"
        />
      )}
    </>
  );
  return (
    <FormDialog
      // A new dialog takes the focus, so a screen reader reads the question.
      key={String(removing)}
      title={removing ? t.removeTitle(person.name) : person.name}
      description={removing ? (person.id === me.id ? t.removeSelf : t.removeOther) : person.email}
      submitLabel={removing ? t.removeLabel : onHold ? t.admit : undefined}
      destructive={removing}
      disabled={busy}
      onSubmit={save}
      onClose={onClose}
    >
      {!removing && settings}
      {person.open_leads > 0 && (removing || draft.role === 'marketing') && (
        <Checklist
          legend={t.heirs(person.open_leads)}
          hint={t.heirsHint[hasSeller ? roster.assignment : 'off']}
          options={colleagues}
          chosen={heirs}
          onChange={setHeirs}
        />
      )}
      {!removing && (
        <div className="flex flex-wrap gap-2">
          {!person.id && (
            <Button variant="secondary" icon={Link2} onClick={onInvite}>
              {t.newInvitation}
            </Button>
          )}
          <Button
            variant="secondary"
            icon={UserRoundX}
            onClick={() => setRemoving(true)}
            className="text-danger-strong!"
          >
            {t.remove}
          </Button>
        </div>
      )}
    </FormDialog>
  );
}

import { type ReactNode, useState } from 'react';
import { writtenPhone } from '@/domain/candidate/link-contacts';
import { brazilianPhone, phoneDigits } from '@/domain/formats/phone-digits';
import type { Person } from '@/domain/people/person';
import { saveWhatsapp } from '@/online/candidate-link';
import { useChange } from '@/online/use-change';
import { useMe, useTeam } from '@/store/account/signed-in';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form-dialog';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { COMPACT_BUTTON } from '../compact';
import { pageMessages } from './messages';

interface OwnerNumberProps {
  person: Person;
  number: string | null;
  reload: () => Promise<void>;
}

function isWhole(typed: string): boolean {
  const digits = phoneDigits(typed);
  const isAbroad = /^\+(?!55)/.test(typed) && /^[1-9]\d{7,14}$/.test(digits);
  return isAbroad || brazilianPhone(digits) !== undefined;
}

/** The WhatsApp that this person's page shows. It is their owner's, who sets it here for all their people, as can an admin. */
export function OwnerNumber({ person, number, reload }: OwnerNumberProps): ReactNode {
  const t = useMessages(pageMessages);
  const me = useMe();
  const owner = useTeam()?.members.find(({ id }) => id === person.work.owner_id);
  const { busy, send } = useChange(reload);
  const [draft, setDraft] = useState<{ typed: string; isRefused?: true }>();
  if (!owner) return null;
  const written = number ? writtenPhone(number) : '';

  async function save(member: string, typed: string): Promise<void> {
    if (typed && !isWhole(typed)) setDraft({ typed, isRefused: true });
    else if (await send(() => saveWhatsapp(member, phoneDigits(typed)))) setDraft(undefined);
  }

  return (
    <div className="flex items-center justify-between gap-3 border-t pt-3 text-sm text-muted">
      <p className="min-w-0">
        {written ? t.shownNumber(owner.name, written) : t.noNumber(owner.name)}
      </p>
      {(me.role === 'admin' || me.id === owner.id) && (
        <Button
          variant="secondary"
          onClick={() => setDraft({ typed: written })}
          className={COMPACT_BUTTON}
        >
          {written ? t.changeNumber : t.addNumber}
        </Button>
      )}
      {draft && (
        <FormDialog
          title={t.numberTitle(owner.name)}
          disabled={busy}
          onSubmit={() => save(owner.id, draft.typed.trim())}
          onClose={() => setDraft(undefined)}
        >
          <InputField
            type="tel"
            label={t.numberLabel}
            hint={t.numberWhy}
            error={draft.isRefused && t.badNumber}
            value={draft.typed}
            onChange={({ target }) => setDraft({ typed: target.value })}
          />
        </FormDialog>
      )}
    </div>
  );
}

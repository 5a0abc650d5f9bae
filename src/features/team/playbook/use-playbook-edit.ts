import { useState } from 'react';
import { playbookOf } from '@/domain/pipeline/playbook';
import {
  changedParts,
  changeOf,
  contestedParts,
  type Draft,
  type Part,
} from '@/domain/team/playbook-draft';
import { reasonOf } from '@/online/account-errors';
import { listTeam, type Roster, saveTeamSettings } from '@/online/team';
import { useChange } from '@/online/use-change';
import { useHoldUpdates } from '@/store/browser/activity';
import { commonMessages } from '@/ui/common-messages';
import { confirm } from '@/ui/confirm';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { useLeaveGuard } from '@/ui/use-leave-guard';
import { messages } from './messages';

interface PlaybookEdit {
  draft: Draft;
  changed: Part[];
  isSaving: boolean;
  change(change: Partial<Draft>): void;
  discard(): void;
  /** What was typed stays unless the server takes it. */
  save(): Promise<void>;
}

export function usePlaybookEdit(roster: Roster, reload: () => Promise<void>): PlaybookEdit {
  const t = useMessages(messages);
  const { notSaved } = useMessages(commonMessages);
  const language = useLanguage();
  const { send } = useChange(reload);
  const [isSaving, setSaving] = useState(false);
  // `base` is what the admin saw when they began to type.
  const [edit, setEdit] = useState<{ base: Draft; draft: Draft }>();
  const saved = playbookOf(roster);
  const { base, draft } = edit ?? { base: saved, draft: saved };
  const changed = changedParts(base, draft);
  useHoldUpdates(changed.length > 0);
  useLeaveGuard(changed.length > 0);

  async function mayReplace(): Promise<boolean> {
    const contested = contestedParts(base, draft, playbookOf(await listTeam()));
    if (contested.length === 0) return true;
    await reload();
    const names = contested.map((part) => (part === 'cadence' ? t.cadence : t.names[part]));
    const description = t.contestedParts(names.join(', '));
    return confirm({ ...t.contested, description, destructive: true });
  }

  return {
    draft,
    changed,
    isSaving,
    change: (change) => setEdit({ base, draft: { ...draft, ...change } }),
    discard: () => setEdit(undefined),
    async save() {
      setSaving(true);
      try {
        if ((await mayReplace()) && (await send(() => saveTeamSettings(changeOf(base, draft)))))
          setEdit(undefined);
      } catch (error) {
        notify({ title: notSaved, description: reasonOf(error, language), tone: 'danger' });
      } finally {
        setSaving(false);
      }
    },
  };
}

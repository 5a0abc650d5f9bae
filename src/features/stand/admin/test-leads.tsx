import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lead } from '@/domain/capture/lead';
import { formatDateTime } from '@/domain/formats/time';
import { leadMessages } from '@/domain/people/messages';
import { textOf } from '@/domain/people/summary';
import { erasePeople } from '@/store/lead-removal';
import { Button, IconButton } from '@/ui/button';
import { confirm } from '@/ui/confirm';
import { Fold } from '@/ui/fold';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { messages } from './messages';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;

/** Anyone can send a test, with any text in it. */
const short = (text: string): string => text.slice(0, 120);

function TestRow({ lead, onErase }: { lead: Lead; onErase: () => void }): ReactNode {
  const [t, language] = [useMessages(messages), useLanguage()];
  const tablet = short(textOf(lead.context.device_name));
  const name = short(textOf(lead.data.name)) || leadMessages.noName[language];
  const when = formatDateTime(Date.parse(lead.created_at), language);
  return (
    <li className="flex items-center gap-2 py-2 text-sm">
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold text-heading">{name}</p>
        <p className="truncate text-muted">{[when, tablet].filter(Boolean).join(' · ')}</p>
      </div>
      <IconButton label={t.eraseOne(tablet || name)} icon={Trash2} onClick={onErase} />
    </li>
  );
}

/** The stored rows that the inbox leaves out. With none, nothing is shown. */
export function TestLeads({ tests }: { tests: Lead[] | undefined }): ReactNode {
  const t = useMessages(messages);
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (!tests?.length) return null;

  const erase = async (leads: Lead[]): Promise<void> => {
    const sure = await confirm({
      title: t.eraseTitle(leads.length),
      description: t.eraseWhy,
      confirmLabel: t.erase,
      destructive: true,
    });
    if (!sure) return;
    await erasePeople(leads, 'clear').catch(() => notify({ tone: 'danger', title: t.notStored }));
  };

  return (
    <Fold title={t.tests(tests.length)} className="open:pb-4">
      <p className="mb-3 text-sm text-muted">{t.testsHint}</p>
      <ul className="divide-y border-y">
        {tests.slice(0, shown).map((lead) => (
          <TestRow key={lead.id} lead={lead} onErase={() => erase([lead])} />
        ))}
      </ul>
      <div className="mt-4 flex flex-wrap gap-2">
        <Button variant="secondary" icon={Trash2} onClick={() => erase(tests)}>
          {t.eraseAll}
        </Button>
        {tests.length > shown && (
          <Button variant="ghost" onClick={() => setShown(shown + MORE_SHOWN)}>
            {t.showMore(tests.length - shown)}
          </Button>
        )}
      </div>
    </Fold>
  );
}

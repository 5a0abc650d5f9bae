import { useState } from 'react';
import type { Messages } from '@/domain/language';
import type { PersonSummary } from '@/domain/people/summary';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { download } from '@/ui/download';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import type { Format } from './export-people';

const messages = {
  failed: { pt: 'Não foi possível exportar', en: 'The export failed' },
  failedWhy: {
    pt: 'Tente de novo. Se a lista for muito grande, exporte um período por vez.',
    en: 'Try again. If the list is very long, export one period at a time.',
  },
} satisfies Messages;

/** Exports what the list shows, in its order. */
export function useExport(people: readonly PersonSummary[]): {
  busy: boolean;
  run: (format: Format) => Promise<void>;
} {
  const t = useMessages(messages);
  const labels = useLabels();
  const today = useToday();
  const [busy, setBusy] = useState(false);

  const run = async (format: Format): Promise<void> => {
    setBusy(true);
    try {
      const { exportPeople } = await import('./export-people');
      const ids = people.map(({ id }) => id);
      download(await exportPeople(ids, format, labels), `leads-${today}.${format}`);
    } catch {
      notify({ tone: 'danger', title: t.failed, description: t.failedWhy });
    }
    setBusy(false);
  };

  return { busy, run };
}

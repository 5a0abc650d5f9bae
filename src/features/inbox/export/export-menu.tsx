import { Download, FileSpreadsheet, FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Messages } from '@/domain/language';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { notify } from '@/ui/toast';
import type { Format } from './export-people';

const messages = {
  export: { pt: 'Exportar', en: 'Export' },
  busy: { pt: 'Exportando…', en: 'Exporting…' },
  as: (leads: string, format: string) => ({
    pt: `${leads} em ${format}`,
    en: `${leads} as ${format}`,
  }),
  failed: { pt: 'Não foi possível exportar', en: 'The export failed' },
  failedWhy: {
    pt: 'Tente de novo. Se a lista for muito grande, exporte um período por vez.',
    en: 'Try again. If the list is very long, export one period at a time.',
  },
} satisfies Messages;

/** Exports what the list shows, in its order. */
export function ExportMenu({ people }: { people: readonly PersonSummary[] }): ReactNode {
  const t = useMessages(messages);
  const total = useMessages(leadMessages).total(people.length);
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

  return (
    <Menu
      trigger={
        <Button variant="secondary" icon={Download} disabled={busy || people.length === 0}>
          {busy ? t.busy : t.export}
        </Button>
      }
    >
      <MenuItem icon={FileSpreadsheet} onSelect={() => run('xlsx')}>
        {t.as(total, 'Excel (XLSX)')}
      </MenuItem>
      <MenuItem icon={FileText} onSelect={() => run('csv')}>
        {t.as(total, 'CSV')}
      </MenuItem>
    </Menu>
  );
}

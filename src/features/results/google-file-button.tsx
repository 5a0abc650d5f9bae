import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { en, type Messages, pt } from '@/domain/language';
import { conversionsCsv } from '@/domain/results/google-conversions';
import { reasonOf } from '@/online/account-errors';
import { readGoogleActions, readGoogleConversions } from '@/online/google-conversions';
import { useAnswer } from '@/online/use-answer';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';

const messages = {
  label: { pt: 'Conversões para o Google', en: 'Conversions for Google' },
  done: (count: number) => ({
    pt: pt(count, '# conversão no arquivo', '# conversões no arquivo'),
    en: en(count, '# conversion in the file', '# conversions in the file'),
  }),
  doneWhy: {
    pt: 'São as dos cliques dos últimos 90 dias. Envie o arquivo ao Google Ads como está.',
    en: 'They are those of clicks in the last 90 days. Upload the file to Google Ads as it is.',
  },
  none: { pt: 'Ainda não há conversões', en: 'No conversions yet' },
  noneWhy: {
    pt: 'Nenhum clique em anúncio do Google dos últimos 90 dias chegou às etapas escolhidas.',
    en: 'No click on a Google ad in the last 90 days has reached the chosen stages.',
  },
  failed: { pt: 'O arquivo não foi gerado', en: 'The file was not made' },
} satisfies Messages;

/** It shows once an admin has named the conversions. The server makes the lines, so marketing needs no leads for it. */
export function GoogleFileButton(): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const today = useToday();
  const [busy, setBusy] = useState(false);
  const { answer } = useAnswer(readGoogleActions);
  if (!answer?.meeting && !answer?.contract) return null;

  async function downloadFile(): Promise<void> {
    setBusy(true);
    try {
      const conversions = await readGoogleConversions();
      if (conversions.length === 0) return notify({ title: t.none, description: t.noneWhy });
      const file = new Blob([conversionsCsv(conversions)], { type: 'text/csv;charset=utf-8' });
      download(file, `google-ads-${today}.csv`);
      notify({ title: t.done(conversions.length), description: t.doneWhy });
    } catch (error) {
      notify({ title: t.failed, description: reasonOf(error, language), tone: 'danger' });
    } finally {
      setBusy(false);
    }
  }

  return (
    <Button variant="secondary" icon={Download} disabled={busy} onClick={downloadFile}>
      {t.label}
    </Button>
  );
}

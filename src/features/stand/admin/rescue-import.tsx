import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { describeFileProblem, readVersionedFile } from '@/domain/formats/versioned-file';
import { RESCUE_FILE } from '@/domain/stand/rescue-file';
import { useUnreceivedCount } from '@/store/outbox/use-waiting';
import { useWebhooksOf } from '@/store/outbox/use-webhooks';
import { importRescue } from '@/store/stand/rescue';
import { syncNow } from '@/store/sync-status';
import { FileButton } from '@/ui/file-button';
import { Fold } from '@/ui/fold';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';

interface Outcome {
  tone: 'info' | 'danger';
  title: string;
  text: string;
}

/** Queued is not received: the admin must not throw the file away before the server has it all. */
function Confirmation(): ReactNode {
  const t = useMessages(messages);
  const waiting = useUnreceivedCount();
  // The report beside it would otherwise wait for the next periodic pull.
  useEffect(() => {
    if (waiting === 0) void syncNow();
  }, [waiting]);
  if (waiting === undefined) return null;
  if (waiting > 0) return <Notice tone="warning" title={t.waiting(waiting)} />;
  return <Notice tone="success" title={t.confirmed} />;
}

export function RescueImport({ needed }: { needed: boolean }): ReactNode {
  const [t, language] = [useMessages(messages), useLanguage()];
  const webhooksOf = useWebhooksOf();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);

  const importFile = async (file: File): Promise<Outcome> => {
    const refusal = (text: string): Outcome => ({
      tone: 'danger',
      title: t.refused(file.name),
      text,
    });
    const read = await readVersionedFile(RESCUE_FILE, file);
    if ('problem' in read) return refusal(describeFileProblem(read.problem, language));
    return importRescue(read.content, webhooksOf).then(
      (result) => ({ tone: 'info', title: file.name, text: t.imported(result) }),
      () => refusal(t.notStored),
    );
  };

  const importChosen = async (files: File[]): Promise<void> => {
    setOutcomes([]);
    setOutcomes(await Promise.all(files.map(importFile)));
  };

  return (
    <Fold title={t.rescue} needed={needed} className="open:pb-4">
      <p className="mb-3 text-sm text-muted">{t.rescueHint}</p>
      <FileButton icon={FileUp} multiple onFiles={importChosen}>
        {t.choose}
      </FileButton>
      <div role="status" className="grid gap-3 not-empty:mt-4">
        {outcomes.map(({ tone, title, text }, at) => (
          <Notice key={at} tone={tone} title={title}>
            {text}
          </Notice>
        ))}
        {outcomes.some(({ tone }) => tone !== 'danger') && <Confirmation />}
      </div>
    </Fold>
  );
}

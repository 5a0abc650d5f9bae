import { Download, History, RotateCcw, Save, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { useLacksHidden } from '@/store/documents/use-lacks-hidden';
import { Button } from '@/ui/button';
import { FileButton } from '@/ui/file-button';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { FoldCard } from '../fold-card';
import { messages } from './messages';
import { readSiteDataFile } from './site-data-file';
import { useSiteData } from './use-site-data';

function Group(props: { title: string; hint: string; children: ReactNode }): ReactNode {
  return (
    <div className="border-t pt-3">
      <h3 className="text-sm font-semibold text-heading">{props.title}</h3>
      <p className="text-xs text-muted">{props.hint}</p>
      <div className="mt-2 flex flex-wrap gap-2">{props.children}</div>
    </div>
  );
}

export function SiteDataCard(): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const { point, damaged, save, load, loadPoint, reset, downloadFile } = useSiteData();
  const incomplete = useLacksHidden();
  const [refusal, setRefusal] = useState<{ name: string; cause: string }>();
  const saved = point?.savedAt ? t.savedAt(formatDateTime(point.savedAt, language)) : t.undated;

  async function restore([file]: File[]): Promise<void> {
    if (!file) return;
    const result = await readSiteDataFile(file, language);
    setRefusal('cause' in result ? { name: file.name, cause: result.cause } : undefined);
    if ('data' in result) await load(result.data);
  }

  return (
    <FoldCard title={t.title} open={damaged.length > 0 || undefined}>
      <p className="mb-3 text-sm text-muted">{t.description}</p>
      <fieldset disabled={incomplete} className="grid min-w-0 grid-cols-1 gap-3">
        {incomplete && <Notice tone="warning">{t.incomplete}</Notice>}
        {damaged.length > 0 && <Notice tone="warning">{t.damaged(damaged.join(', '))}</Notice>}
        <Group title={t.restorePoint} hint={point ? saved : t.noPoint}>
          <Button variant="secondary" icon={Save} onClick={save}>
            {t.save}
          </Button>
          <Button variant="secondary" icon={History} disabled={!point} onClick={loadPoint}>
            {t.load}
          </Button>
        </Group>
        <Group title={t.file} hint={t.fileHint}>
          <Button variant="secondary" icon={Download} onClick={downloadFile}>
            {t.download}
          </Button>
          <FileButton
            variant="secondary"
            icon={Upload}
            accept=".json,application/json"
            onFiles={restore}
          >
            {t.restore}
          </FileButton>
        </Group>
        {refusal && (
          <Notice tone="danger" title={t.refused(refusal.name)}>
            {refusal.cause}
          </Notice>
        )}
        <Group title={t.defaults} hint={t.defaultsHint}>
          <Button variant="secondary" icon={RotateCcw} onClick={reset}>
            {t.reset}
          </Button>
        </Group>
      </fieldset>
    </FoldCard>
  );
}

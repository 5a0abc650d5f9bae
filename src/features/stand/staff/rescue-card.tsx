import { FileCheck, FileDown, Share } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NIL, v5 as uuidFromName } from 'uuid';
import { minuteOf } from '@/domain/formats/time';
import {
  describeFileProblem,
  readVersionedFile,
  writeVersionedFile,
} from '@/domain/formats/versioned-file';
import { foldText } from '@/domain/formats/words';
import { packRescue, type Rescue, RESCUE_FILE } from '@/domain/stand/rescue-file';
import type { Stand } from '@/store/meta';
import type { Queue } from '@/store/stand/queue';
import { markExported } from '@/store/stand/rescue';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { download } from '@/ui/download';
import { FileButton } from '@/ui/file-button';
import { Notice } from '@/ui/notice';
import { attempt } from '../attempt';
import { contacts } from './wording';

/** Its name ends in a digest of its leads, so two files differ in name if they differ at all. */
function rescueFile(stand: Stand, rescue: Rescue): File {
  const tablet = foldText(stand.deviceName).replace(/[^a-z0-9]+/g, '-');
  const when = minuteOf(rescue.exported_at).replace(' ', '-').replace(':', 'h');
  const digest = uuidFromName(JSON.stringify(rescue.submissions), NIL).slice(0, 4);
  const name = `resgate-${tablet}-${when}-${digest}.json`;
  const blob = writeVersionedFile(RESCUE_FILE, rescue);
  return new File([blob], name, { type: blob.type });
}

function canShareFiles(): boolean {
  const files = [new File([], 'resgate.json', { type: 'application/json' })];
  return navigator.canShare?.({ files }) ?? false;
}

/**
 * Leads count as exported only when the share sheet reports that it delivered the file, or when the
 * file is read back. A browser never says whether a download was saved.
 */
export function RescueCard({ stand, queue }: { stand: Stand; queue: Queue }): ReactNode {
  const [problem, setProblem] = useState<string>();
  const [checked, setChecked] = useState(false);
  const shareable = canShareFiles();

  function pack(): Rescue {
    setProblem(undefined);
    setChecked(false);
    return packRescue(stand.deviceName, queue.unsent, Date.now());
  }

  function save(): void {
    const file = rescueFile(stand, pack());
    download(file, file.name);
  }

  function share(): Promise<void> {
    const rescue = pack();
    return navigator.share({ files: [rescueFile(stand, rescue)] }).then(
      () => attempt(() => markExported(rescue)),
      () => setProblem('O arquivo não foi compartilhado. Tente de novo, ou exporte e confira.'),
    );
  }

  async function check([file]: File[]): Promise<void> {
    if (!file) return;
    const read = await readVersionedFile(RESCUE_FILE, file);
    setProblem('problem' in read ? describeFileProblem(read.problem, 'pt') : undefined);
    if ('content' in read) await attempt(() => markExported(read.content));
    setChecked('content' in read);
  }

  return (
    <Card
      title="Arquivo de resgate"
      description="Leva tudo o que este tablet ainda não entregou. Um administrador importa o arquivo em Estande, no painel. O tablet continua tentando enviar, e nada fica duplicado."
    >
      {queue.unsent.length === 0 ? (
        <Notice tone="success" title="Nada a resgatar: tudo foi entregue." />
      ) : (
        <div className="grid gap-3">
          {shareable && (
            <Button size="lg" icon={Share} onClick={share}>
              Compartilhar {contacts(queue.unsent.length)}
            </Button>
          )}
          <Button
            size="lg"
            variant={shareable ? 'secondary' : 'primary'}
            icon={FileDown}
            onClick={save}
          >
            Exportar {contacts(queue.unsent.length)}
          </Button>
          <FileButton size="lg" variant="secondary" icon={FileCheck} onFiles={check}>
            Conferir arquivo
          </FileButton>
          {problem && <Notice tone="danger">{problem}</Notice>}
          {queue.unprotected === 0 ? (
            <Notice tone="success" title="Exportação em dia">
              O arquivo tem dados pessoais. Guarde-o fora do tablet (AirDrop, cabo ou pen drive) e
              apague-o dos downloads antes da devolução.
            </Notice>
          ) : (
            <Notice tone={checked ? 'warning' : 'info'}>
              {checked
                ? `Este arquivo não tem a versão atual de ${contacts(queue.unprotected)}. Exporte de novo e confira o arquivo novo.`
                : 'Depois de exportar, toque em “Conferir arquivo” e escolha-o nos downloads. Só assim o tablet sabe que ele foi salvo.'}
            </Notice>
          )}
        </div>
      )}
    </Card>
  );
}

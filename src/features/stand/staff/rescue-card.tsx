import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { packRescue, RESCUE_FILE } from '@/domain/submissions/rescue-file';
import { foldText } from '@/domain/text';
import { dayOf } from '@/domain/time';
import { writeVersionedFile } from '@/domain/versioned-file';
import { db } from '@/store/database';
import type { Stand } from '@/store/meta';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { download } from '@/ui/download';
import { Notice } from '@/ui/notice';
import { attempt } from '../attempt';
import type { Queue } from '../model/queue';
import { markExported } from '../model/rescue';
import { contacts } from './wording';

export function RescueCard({ stand, queue }: { stand: Stand; queue: Queue }): ReactNode {
  const exportUnsent = (): Promise<void> => {
    const rescue = packRescue(stand.deviceName, queue.unsent, Date.now());
    const tablet = foldText(stand.deviceName).replace(/[^a-z0-9]+/g, '-');
    const name = `resgate-${tablet}-${dayOf(rescue.exported_at)}-n${stand.lastNumber}.json`;
    download(writeVersionedFile(RESCUE_FILE, rescue), name);
    return attempt(() => markExported(db, rescue));
  };

  return (
    <Card
      title="Arquivo de resgate"
      description="Leva o que o servidor ainda não tem. Um administrador importa o arquivo em Estande, no painel. O tablet continua tentando enviar, e nada fica duplicado."
    >
      {queue.unsent.length === 0 ? (
        <Notice tone="success" title="Nada a resgatar: o servidor já tem tudo." />
      ) : (
        <div className="grid gap-4">
          <Button size="lg" icon={FileDown} onClick={exportUnsent}>
            Exportar {contacts(queue.unsent.length)}
          </Button>
          <Notice title={queue.unprotected === 0 ? 'Exportação em dia' : undefined}>
            O arquivo tem dados pessoais. Passe-o para fora do tablet (AirDrop, cabo ou pen drive) e
            apague-o dos downloads antes da devolução.
          </Notice>
        </div>
      )}
    </Card>
  );
}

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CofVersion } from '@/domain/cof/cof';
import { listCofs } from '@/online/cof';
import { NotLoaded } from '@/online/not-loaded';
import { useAnswer } from '@/online/use-answer';
import { useTeam } from '@/store/account/signed-in';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Fold } from '@/ui/fold';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';
import { UploadDialog } from './upload-dialog';
import { VersionRow } from './version-row';

/** Where an admin keeps the versions of the COF. */
export function VersionsCard(): ReactNode {
  const t = useMessages(messages);
  const team = useTeam();
  const { answer: versions, error, reload } = useAnswer(listCofs);
  const [adding, setAdding] = useState(false);
  const inForce = versions?.filter(({ in_force }) => in_force) ?? [];
  const earlier = versions?.filter(({ in_force }) => !in_force) ?? [];

  const list = (listed: CofVersion[], label: string): ReactNode => (
    <ul aria-label={label} className="divide-y border-y">
      {listed.map((version) => (
        <VersionRow key={version.id} version={version} reload={reload} />
      ))}
    </ul>
  );

  return (
    <Card
      title={t.title}
      description={t.description}
      actions={
        versions && (
          <Button variant="secondary" icon={Plus} onClick={() => setAdding(true)}>
            {t.add}
          </Button>
        )
      }
    >
      {versions ? (
        <div className="grid grid-cols-1 gap-3">
          {inForce.length > 0 ? list(inForce, t.inForce) : <Notice tone="neutral">{t.none}</Notice>}
          {inForce.length > 0 && team && !team.mail && <Notice tone="warning">{t.noMail}</Notice>}
          {earlier.length > 0 && (
            <Fold title={t.earlier(earlier.length)}>
              {list(earlier, t.earlier(earlier.length))}
            </Fold>
          )}
          <p className="text-xs text-muted">{t.lawyer}</p>
        </div>
      ) : (
        <NotLoaded title={t.notLoaded} error={error} reload={reload} />
      )}
      {adding && (
        <UploadDialog inForce={inForce} reload={reload} onClose={() => setAdding(false)} />
      )}
    </Card>
  );
}

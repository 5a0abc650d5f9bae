import { KeyRound, RefreshCw } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import type { Messages } from '@/domain/language';
import { checkMetaSource, readMetaSource } from '@/online/meta-source';
import { NotLoaded } from '@/online/not-loaded';
import { useAnswer } from '@/online/use-answer';
import { useChange } from '@/online/use-change';
import { syncNow } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { MetaForm } from './meta-form';
import { MetaStatus } from './meta-status';

const messages = {
  title: { pt: 'Conexão com a Meta', en: 'Connection to Meta' },
  notLoaded: { pt: 'A conexão não carregou', en: 'The connection did not load' },
  check: { pt: 'Verificar agora', en: 'Check now' },
  checkQueued: { pt: 'Verificação na fila', en: 'Check queued' },
  edit: { pt: 'Editar', en: 'Edit' },
} satisfies Messages;

interface MetaSetupProps {
  source: { id: string };
  reload: () => Promise<void>;
}

export function MetaSetup({ source: { id }, reload }: MetaSetupProps): ReactNode {
  const t = useMessages(messages);
  const [isEditing, setEditing] = useState(false);
  const connection = useAnswer(
    useCallback(() => readMetaSource(id), [id]),
    ({ page }) => page?.state === 'checking' || page?.state === 'catching_up',
  );
  const reloadBoth = async (): Promise<void> =>
    void (await Promise.all([reload(), connection.reload()]));
  const { busy, send } = useChange(reloadBoth);
  const page = connection.answer?.page;

  async function showSaved(): Promise<void> {
    await Promise.all([reloadBoth(), syncNow()]);
    setEditing(false);
  }

  return (
    <section className="grid grid-cols-1 gap-3 border-t pt-4">
      <h3 className="font-semibold text-heading">{t.title}</h3>
      <div role="status" className="grid grid-cols-1 gap-3 empty:hidden">
        {page && <MetaStatus page={page} />}
      </div>
      {page === undefined ? (
        <NotLoaded title={t.notLoaded} error={connection.error} reload={connection.reload} />
      ) : page === null || isEditing ? (
        <MetaForm
          source={id}
          page={page?.id}
          onSaved={showSaved}
          onCancel={() => setEditing(false)}
        />
      ) : (
        <div className="flex flex-wrap gap-2">
          <Button
            variant="secondary"
            icon={RefreshCw}
            disabled={busy || page.state === 'checking' || page.state === 'disabled'}
            onClick={() => send(() => checkMetaSource(id), t.checkQueued)}
          >
            {t.check}
          </Button>
          <Button
            variant={page.error === 'bad_token' ? 'primary' : 'secondary'}
            icon={KeyRound}
            onClick={() => setEditing(true)}
          >
            {t.edit}
          </Button>
        </div>
      )}
    </section>
  );
}

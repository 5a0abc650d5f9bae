import { Link } from '@tanstack/react-router';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeFailure } from '@/domain/sync/failure-texts';
import { db } from '@/store/database';
import { requestSync } from '@/store/meta';
import { Button, buttonClass } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import type { Tone } from '@/ui/tones';
import { Conflicts } from './conflicts';
import { messages } from './messages';
import { Orphans } from './orphans';
import { type SyncFacts, syncState } from './sync-state';
import { WaitingDeliveries } from './waiting-deliveries';
import { WaitingEdits } from './waiting-edits';
import { WaitingUploads } from './waiting-uploads';

interface SyncPanelProps {
  facts: SyncFacts;
  tone: Tone;
  onClose: () => void;
}

export function SyncPanel({ facts, tone, onClose }: SyncPanelProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const state = syncState(facts);
  const failure = facts.failures.find(({ kind }) => kind !== 'signedOut');
  return (
    <Dialog
      shape="drawer"
      title={t.title}
      closeLabel={t.close}
      onClose={onClose}
      footer={
        state === 'signIn' ? (
          <Link to="/auth" className={buttonClass()}>
            {t.signIn}
          </Link>
        ) : (
          <Button variant="secondary" icon={RefreshCw} onClick={() => requestSync(db)}>
            {t.syncNow}
          </Button>
        )
      }
    >
      <Notice tone={tone} title={t.states[state]}>
        <p>{t.explanations[state]}</p>
        {facts.checked && failure && <p className="mt-1">{describeFailure(failure, language)}</p>}
      </Notice>
      <Conflicts />
      <Orphans />
      <WaitingDeliveries />
      <WaitingEdits />
      <WaitingUploads />
    </Dialog>
  );
}

import { type ReactNode, useSyncExternalStore } from 'react';
import { logo } from '@/domain/site/content/brand';
import { useDocument } from '@/store/documents/use-document';
import { ConfirmHost } from '@/ui/confirm';
import { Toaster } from '@/ui/toaster';
import { UnsubscribeCard } from './data/unsubscribe-card';
import { Frame, Opening } from './frame';
import { OwnPage } from './own-page';
import { DeadLink } from './states';

function followHash(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

/** A chat app may take the sentence's full stop or bracket for part of the link. */
const FRAGMENT = /^#(sair=)?([\w-]{1,200})/;

/** `mark` is the brand's logo. Everything under it starts anew when the link changes. */
export function CandidatePage({ mark }: { mark: ReactNode }): ReactNode {
  const hash = useSyncExternalStore(followHash, () => location.hash);
  const [, unsubscribes, token] = FRAGMENT.exec(hash) ?? [];
  const { text: brand } = useDocument(logo);
  let content = <DeadLink />;
  if (token && !unsubscribes) content = <OwnPage token={token} />;
  else if (token)
    content = (
      <Opening title="Seus e-mails">
        <div className="max-w-2xl">
          <UnsubscribeCard token={token} />
        </div>
      </Opening>
    );
  return (
    <Frame key={hash} mark={mark}>
      {/* Browsers keep titles in their history, so it names nobody. */}
      <title>{`Sua página · ${brand}`}</title>
      {content}
      <ConfirmHost />
      <Toaster />
    </Frame>
  );
}

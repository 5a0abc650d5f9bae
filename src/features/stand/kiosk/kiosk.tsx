import { useBlocker, useRouter } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { eventOf } from '@/domain/site/addresses';
import { events } from '@/domain/site/content/events';
import { useHoldUpdates } from '@/store/browser/activity';
import { protectStorage } from '@/store/browser/use-storage-refused';
import { useDocument } from '@/store/documents/use-document';
import type { Stand } from '@/store/meta';
import { closeLastVisit, forgetOldVisitors } from '@/store/stand/visitors';
import { PinDialog } from '../staff/pin-dialog';
import { StaffPanel } from '../staff/staff-panel';
import { AttractScreen } from './attract-screen';
import { IdleWarning } from './idle';
import { StaffCorner } from './staff-corner';
import { useWakeLock } from './use-wake-lock';
import { Visit } from './visit';

type Screen = 'attract' | 'visit' | 'pin' | 'staff' | 'readiness';

const STAFF_IDLE_SECONDS = 120;

/** A visit lives only as long as its screen is mounted, so nothing of it reaches the next one. */
export function Kiosk({ stand, justSetUp }: { stand: Stand; justSetUp: boolean }): ReactNode {
  const [screen, setScreen] = useState<Screen>(justSetUp ? 'readiness' : 'attract');
  const event = eventOf(useDocument(events).items, stand.eventId, stand.event);
  const rest = (): void => setScreen('attract');

  useEffect(() => void protectStorage(), []);
  // If the store fails here, the wait for that visitor's answers runs out by itself.
  useEffect(() => void closeLastVisit().catch(() => undefined), []);
  useEffect(() => {
    // A store that fails says so elsewhere, and the next minute tries again.
    const forget = (): void => void forgetOldVisitors(Date.now()).catch(() => undefined);
    forget();
    const timer = setInterval(forget, 60_000);
    return () => clearInterval(timer);
  }, []);
  useWakeLock();
  useHoldUpdates(screen !== 'attract');
  useBlocker({ shouldBlockFn: () => true, enableBeforeUnload: false });
  // Only a step within this page can be blocked, so Back needs one to land on.
  const { history } = useRouter();
  useEffect(() => {
    if (!history.canGoBack()) history.push(history.location.href, {}, { ignoreBlocker: true });
  }, [history]);

  if (screen === 'visit') return <Visit event={event} onEnd={rest} />;
  return (
    <>
      {screen === 'attract' || screen === 'pin' ? (
        <AttractScreen
          tag={stand.event}
          event={event}
          onStart={() => setScreen('visit')}
          corner={<StaffCorner stand={stand} onOpen={() => setScreen('pin')} />}
        />
      ) : (
        <StaffPanel
          stand={stand}
          event={event}
          firstTab={screen === 'readiness' ? 'readiness' : 'today'}
          onClose={rest}
        />
      )}
      {screen === 'pin' && (
        <PinDialog stand={stand} onUnlock={() => setScreen('staff')} onClose={rest} />
      )}
      {screen !== 'attract' && <IdleWarning seconds={STAFF_IDLE_SECONDS} onIdle={rest} />}
    </>
  );
}

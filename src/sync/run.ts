import { liveQuery } from 'dexie';
import { getMeta } from '@/store/meta';
import { browserContext } from './browser-context';
import { createEngine, type Engine } from './engine';

/** Starts the engine on this device's store, and wakes it whenever a command asks for a sync. */
export function runEngine(): Engine {
  const context = browserContext();
  const engine = createEngine(context);
  // It also fires once at the start. If the store is failing, the lanes' own timers keep trying.
  liveQuery(() => getMeta(context.db, 'wake').catch(() => undefined)).subscribe(
    () => void engine.wake(),
  );
  return engine;
}

import { setImmediate } from 'node:timers/promises';

type InTurn = <Result>(caller: string, work: () => Promise<Result>) => Promise<Result>;

/**
 * Runs one piece of work at a time. Each caller has only one in the common queue, so however many
 * it sends, it delays another caller by one.
 */
export function takeTurns(): InTurn {
  const lastOf = new Map<string, Promise<unknown>>();
  let last: Promise<unknown> = Promise.resolve();

  function join<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = last.then(work);
    // The pause lets one reply leave before the next query takes the thread.
    last = result.catch(() => undefined).then(() => setImmediate());
    return result;
  }

  return (caller, work) => {
    const result = Promise.resolve(lastOf.get(caller)).then(() => join(work));
    const ended: Promise<unknown> = result
      .catch(() => undefined)
      // Requests that arrived during the work are read first, and so get ahead of this caller's next.
      .then(() => setImmediate())
      .then(() => lastOf.get(caller) === ended && lastOf.delete(caller));
    lastOf.set(caller, ended);
    return result;
  };
}

import type { PGlite } from '@supabase/lite/pglite';

/** The parts of PGlite's WebAssembly module that its types leave out. */
interface Internals {
  ___stack_pointer: WebAssembly.Global;
  _PostgresMainLoopOnce(): void;
}

/**
 * Works around two faults of PGlite 0.4, and gives a function that says whether it has crashed.
 *
 * - Each failed statement leaks stack, and some 12,000 of them overwrite the database's memory.
 * - It swallows its own crashes, such as a stack overflow, and goes on with damaged memory. Here it
 *   refuses everything from then on, so that nothing damaged is committed or acknowledged.
 */
export function guardPglite(database: PGlite): () => boolean {
  const module = database.Module as unknown as Internals;
  const { ___stack_pointer: stack, _PostgresMainLoopOnce: step } = module;
  const exchange = database.execProtocolRawSync.bind(database);
  let crash: Error | undefined;

  Object.assign(module, {
    _PostgresMainLoopOnce() {
      try {
        step();
      } catch (thrown) {
        // An ordinary SQL error comes through here too, but not as an `Error`.
        if (thrown instanceof Error) crash = new Error(`The database crashed: ${thrown.message}`);
        throw thrown;
      }
    },
  });
  database.execProtocolRawSync = (message) => {
    const top = stack.value;
    const reply = crash ?? exchange(message);
    stack.value = top;
    if (crash) throw crash;
    return reply as Uint8Array;
  };
  return () => crash !== undefined;
}

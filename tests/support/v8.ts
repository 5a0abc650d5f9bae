/** A test's PGlite never runs long enough to repay the optimising compiler, a third of its cost. */
export const QUICK_WASM = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

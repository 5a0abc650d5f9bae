import { runEngine } from './run';

const engine = runEngine();

// The page posts a message when the connection or the tab comes back.
addEventListener('message', () => void engine.wake());

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Lighthouse's slow 4G. */
const [ROUND_TRIP_MS, BYTES_A_MS] = [150, 1_600_000 / 8 / 1000];
const PACKET_BYTES = 1400;

/** A proxy whose connections share one slow link. Cutting it loses whatever is on its way. */
export async function slowLink(target) {
  const { hostname, port } = new URL(target);
  const sockets = new Set();
  let [freeAt, isCut, isSlow] = [0, false, true];

  const proxy = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    if (!isSlow) return near.pipe(far).pipe(near);
    // A new connection costs a round trip of its own.
    const openAt = performance.now() + ROUND_TRIP_MS;
    near.on('data', (bytes) =>
      setTimeout(() => far.write(bytes), Math.max(0, openAt - performance.now()) + ROUND_TRIP_MS),
    );
    let sent = Promise.resolve();
    far.on('data', (bytes) => {
      for (let at = 0; at < bytes.length; at += PACKET_BYTES) {
        const packet = bytes.subarray(at, at + PACKET_BYTES);
        sent = sent.then(async () => {
          // Timers fire late, and the link was not idle meanwhile.
          freeAt = Math.max(freeAt, performance.now() - 5) + packet.length / BYTES_A_MS;
          await new Promise((resolve) => setTimeout(resolve, freeAt - performance.now()));
          near.write(packet);
        });
      }
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    /** Changes the speed, and drops the connections that are open. */
    slow(wanted) {
      isSlow = wanted;
      for (const socket of sockets) socket.destroy();
    },
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
      proxy.close();
    },
  };
}

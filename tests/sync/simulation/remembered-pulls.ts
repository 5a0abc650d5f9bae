import { shortCutTo } from '../../support/short-cut';

/** `backend` behind the short cut, where a pull that succeeded is answered again until something writes. */
export async function withRememberedPulls(backend, tokens) {
  const callDirectly = await shortCutTo(backend, new Set(tokens));
  const pulled = new Map();

  return {
    ...backend,
    query(sql, parameters) {
      pulled.clear();
      return backend.query(sql, parameters);
    },
    async fetch(url, init) {
      const key = `${url} ${init.body} ${init.headers.Authorization}`;
      const isPull = url.includes('/rpc/pull_');
      if (!isPull) pulled.clear();
      const text = pulled.get(key) ?? (await callDirectly(url, init));
      if (!text) return backend.fetch(url, init);
      if (isPull) pulled.set(key, text);
      return { status: 200, text: async () => text };
    },
  };
}

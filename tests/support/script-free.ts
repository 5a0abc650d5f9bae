import { compress } from '../../src/host/server/compress';

/** Added to a page's path, it gives the same HTML with its scripts cut out: the floor of a measurement. */
export const SCRIPT_FREE = '?script-free';

export async function serveScriptFreeCopies(server, paths) {
  const copies = new Map();
  for (const path of paths) {
    const page = await fetch(server.url + path);
    const bare = (await page.text()).replace(/<script\b.*?<\/script>/gs, '');
    copies.set(path + SCRIPT_FREE, { body: compress(Buffer.from(bare), 'br'), page });
  }
  server.intercept((request, response, next) => {
    const copy = copies.get(request.url);
    if (!copy) return next(request, response);
    const headers = { ...Object.fromEntries(copy.page.headers), 'content-encoding': 'br' };
    return response
      .writeHead(200, { ...headers, 'content-length': copy.body.length })
      .end(copy.body);
  });
}

/** All the code that a page's HTML holds. */
export const inlineCode = (html) =>
  [...html.matchAll(/<script(?![^>]*application\/)[^>]*>(.*?)<\/script>/gs)]
    .map(([, code]) => code)
    .join('');

import { readSheets } from '@/domain/import/read-sheets';

// As JSON, which a page reads several times quicker than it receives as many separate strings.
addEventListener('message', async ({ data }: MessageEvent<Blob | string>) => {
  postMessage(JSON.stringify(await readSheets(data)));
});

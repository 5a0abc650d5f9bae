import { Download, LoaderCircle } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '@/ui/button';
import { download } from '@/ui/download';
import type { Request } from './use-request';

interface DownloadButtonProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'size'> {
  request: Request;
  fileName: string;
  fetchFile: () => Promise<Blob>;
  /** It is told before the browser gets the file, since showing a PDF may leave the page. */
  onFetched?: () => void;
  children: ReactNode;
}

/** A browser may ignore a download that starts long after its tap. So the file is kept, and the next tap saves it at once. */
export function DownloadButton(props: DownloadButtonProps): ReactNode {
  const { request, fileName, fetchFile, onFetched, children, ...look } = props;
  const [held, setHeld] = useState<Blob>();
  const [fetching, setFetching] = useState(false);

  async function fetchAndSave(): Promise<void> {
    setFetching(true);
    const file = await fetchFile().finally(() => setFetching(false));
    setHeld(file);
    onFetched?.();
    download(file, fileName);
  }

  return (
    <Button
      {...look}
      icon={fetching ? LoaderCircle : Download}
      disabled={request.busy}
      onClick={() => (held ? download(held, fileName) : request.run(fetchAndSave))}
      className={fetching ? '[&_svg]:animate-spin' : undefined}
    >
      {fetching ? 'Baixando...' : children}
    </Button>
  );
}

import { Check, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { messages } from './messages';

const COPIED_MS = 2000;

export function CopyUrlButton({ url }: { url: string }): ReactNode {
  const t = useMessages(messages);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(new URL(url, location.href).href);
      setCopied(true);
      notify({ title: t.urlCopied });
    } catch {
      notify({ title: t.copyFailed, tone: 'danger' });
    }
  }

  return (
    <Button
      variant="secondary"
      icon={copied ? Check : Copy}
      className="mr-1 grow px-2!"
      onClick={copy}
    >
      {copied ? t.copied : t.copy}
    </Button>
  );
}

import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { inLanguage, type Messages } from '@/domain/language';
import { useAdminLanguage } from '@/store/browser/admin-language';
import { Button, IconButton } from '@/ui/button';
import { Notice } from '@/ui/notice';

const messages = {
  title: {
    pt: 'O armazenamento deste aparelho não responde',
    en: "This device's storage is not answering",
  },
  remedy: {
    pt: 'Recarregue a página. Se não resolver, feche o navegador ou o aplicativo por completo e abra de novo. Não apague os dados do site.',
    en: "Reload the page. If that does not help, quit the browser or the app and open it again. Do not clear the site's data.",
  },
  reload: { pt: 'Recarregar', en: 'Reload' },
  close: { pt: 'Fechar aviso', en: 'Close notice' },
} satisfies Messages;

/** Shown over any screen for as long as the store hangs. */
export function StoreAlert(): ReactNode {
  const [closed, setClosed] = useState(false);
  const inAdmin = location.pathname.startsWith('/admin');
  const language = useAdminLanguage();
  const t = inLanguage(messages, inAdmin ? language : 'pt');
  if (closed) return null;
  return (
    <div className="pointer-events-auto fixed inset-x-4 top-4 z-70 mx-auto max-w-lg animate-appear">
      <Notice tone="danger" title={t.title} className="pr-12 shadow-float">
        <p>{t.remedy}</p>
        <Button variant="secondary" className="mt-3" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </Notice>
      <IconButton
        label={t.close}
        icon={X}
        className="absolute top-1 right-1"
        onClick={() => setClosed(true)}
      />
    </div>
  );
}

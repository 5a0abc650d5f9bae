import { CloudOff, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { reasonOf } from './account-errors';

interface NotLoadedProps {
  title: string;
  error?: unknown;
  reload: () => void;
}

/** Stands in for an answer that the server has yet to give or, with an `error`, did not give. */
export function NotLoaded({ title, error, reload }: NotLoadedProps): ReactNode {
  const language = useLanguage();
  const t = useMessages(commonMessages);
  if (!error) return <EmptyState icon={Hourglass} title={t.loading} />;
  return (
    <EmptyState icon={CloudOff} title={title} description={reasonOf(error, language)}>
      <Button variant="secondary" onClick={reload}>
        {t.retry}
      </Button>
    </EmptyState>
  );
}

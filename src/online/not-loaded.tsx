import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage } from '@/ui/language';
import { reasonOf } from './account-errors';

const RETRY = { pt: 'Tentar de novo', en: 'Try again' };

interface NotLoadedProps {
  title: string;
  error: unknown;
  reload: () => void;
}

/** Stands in for an answer that the server did not give. */
export function NotLoaded({ title, error, reload }: NotLoadedProps): ReactNode {
  const language = useLanguage();
  return (
    <EmptyState icon={CloudOff} title={title} description={reasonOf(error, language)}>
      <Button variant="secondary" onClick={reload}>
        {RETRY[language]}
      </Button>
    </EmptyState>
  );
}

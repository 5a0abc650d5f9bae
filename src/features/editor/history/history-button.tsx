import { History } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';
import { HistoryDialog } from './history-dialog';
import { messages } from './messages';

export function HistoryButton(
  props: Omit<ComponentProps<typeof HistoryDialog>, 'onClose'>,
): ReactNode {
  const language = useLanguage();
  const { history } = useMessages(messages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        icon={History}
        aria-label={`${history}: ${props.definition.title[language]}`}
        className="-my-2 -mr-2 max-sm:px-3"
        onClick={() => setOpen(true)}
      >
        <span className="max-sm:hidden">{history}</span>
      </Button>
      {open && <HistoryDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { messages } from './messages';

interface HideButtonProps {
  title: string;
  hidden: boolean;
  onChange: (hidden: boolean) => void;
}

export function HideButton({ title, hidden, onChange }: HideButtonProps): ReactNode {
  const t = useMessages(messages);
  return (
    <IconButton
      label={`${hidden ? t.show : t.hide}: ${title}`}
      icon={hidden ? EyeOff : Eye}
      onClick={() => onChange(!hidden)}
    />
  );
}

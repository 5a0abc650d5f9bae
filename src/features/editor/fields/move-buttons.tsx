import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { messages } from './list-messages';

interface MoveButtonsProps<Item> {
  items: readonly Item[];
  index: number;
  title: string;
  onChange: (items: Item[]) => void;
}

export function MoveButtons<Item>({
  items,
  index,
  title,
  onChange,
}: MoveButtonsProps<Item>): ReactNode {
  const t = useMessages(messages);
  // `aria-disabled` keeps the focus on a button whose item has just reached the end.
  const move = (to: number): object =>
    to in items
      ? { onClick: () => onChange(items.toSpliced(index, 1).toSpliced(to, 0, items[index]!)) }
      : { 'aria-disabled': true, className: 'opacity-35' };
  return (
    <>
      <IconButton label={`${t.up}: ${title}`} icon={ArrowUp} {...move(index - 1)} />
      <IconButton label={`${t.down}: ${title}`} icon={ArrowDown} {...move(index + 1)} />
    </>
  );
}

import { Copy, ExternalLink, Store, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { eventPath, events, type FairEvent } from '@/domain/site/content/events';
import { nextFair } from '@/domain/site/next-fair';
import { useMe } from '@/store/account/signed-in';
import { useToday } from '@/store/use-today';
import { Button, buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { notify } from '@/ui/toast';
import { useEditor } from '../editing/use-editor';
import { useGoalRef, useProblem } from '../fields/control';
import { FieldGrid } from '../fields/field-grid';
import { messages as listMessages } from '../fields/list-messages';
import { Contested, PartHistory } from '../fields/part-fields';
import { messages } from './messages';

interface FairCardProps {
  /** As typed, like `fair`. */
  fairs: FairEvent[];
  fair: FairEvent | undefined;
  /** The same fair as visitors have it, if they do. */
  published: FairEvent | undefined;
  onAdd: (fair: FairEvent) => void;
}

/** One fair's own fields. They are stored in the list of all fairs, so its History is that list's. */
export function FairCard({ fairs, fair, published, onAdd }: FairCardProps): ReactNode {
  const t = useMessages(messages);
  const { duplicate, remove } = useMessages(listMessages);
  const editor = useEditor();
  const today = useToday();
  const { role } = useMe();
  const list = { key: events.key, path: 'items' };
  const ref = useGoalRef(editor.goal?.path ? list : { key: events.key });
  const problem = useProblem(list, true);

  function copy(original: FairEvent): void {
    // Only an admin may say where a fair's bookings are posted.
    const webhookUrl = role === 'admin' ? original.webhookUrl : '';
    notify({ title: t.duplicated, description: t.duplicatedWhy });
    onAdd({ ...nextFair(original, fairs, today), webhookUrl });
  }

  /** The screen moves on to another fair, so it says what happened to this one. */
  function drop(gone: FairEvent): void {
    editor.change(
      events,
      'items',
      fairs.filter((other) => other !== gone),
    );
    if (published) notify({ title: t.removed(gone.name), description: t.removedWhy });
  }

  return (
    <Card title={t.facts} actions={<PartHistory part={{ definition: events }} />}>
      <div ref={ref} tabIndex={-1} className="grid scroll-mt-96 grid-cols-1 gap-5 outline-none">
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Contested definition={events} name="items" />
        {fair ? (
          <>
            <div className="flex flex-wrap gap-2">
              {published && (
                <a
                  href={eventPath(published)}
                  target="_blank"
                  rel="noreferrer"
                  className={buttonClass({ variant: 'secondary' })}
                >
                  <ExternalLink aria-hidden className="size-4.5" />
                  {t.view}
                </a>
              )}
              <Button
                variant="secondary"
                icon={Copy}
                aria-label={`${duplicate}: ${fair.name}`}
                onClick={() => copy(fair)}
              >
                {duplicate}
              </Button>
              <Button
                variant="ghost"
                icon={Trash2}
                aria-label={`${remove}: ${fair.name}`}
                onClick={() => drop(fair)}
              >
                {remove}
              </Button>
            </div>
            <FieldGrid
              key={fair.id}
              fields={events.fields.items.item}
              place={{ key: events.key, path: `items.${fair.id}` }}
              values={fair}
              onChange={(name, value) =>
                editor.change(
                  events,
                  'items',
                  fairs.map((other) => (other === fair ? { ...fair, [name]: value } : other)),
                )
              }
            />
          </>
        ) : (
          <EmptyState icon={Store} title={t.none} />
        )}
      </div>
    </Card>
  );
}

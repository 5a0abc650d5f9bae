import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import { Toast } from 'radix-ui';
import type { ReactNode } from 'react';
import { languageOf, type Message } from '@/domain/language';
import { dismissToast, useToast } from './toast';

const LABEL: Message = { pt: 'Aviso', en: 'Notice' };
const ICONS = { success: CircleCheck, info: Info, danger: CircleAlert };
const VISIBLE_MS = 5000;

export function Toaster(): ReactNode {
  const { count, message } = useToast();
  if (!message) return null;
  const failed = message.tone === 'danger';
  const Icon = ICONS[message.tone ?? 'success'];
  const label = LABEL[languageOf(document.documentElement.lang)];
  return (
    <Toast.Provider key={count} duration={VISIBLE_MS} label={label}>
      <Toast.Root
        onOpenChange={dismissToast}
        className={clsx(
          'flex animate-appear gap-3 rounded-2xl p-4 text-sm shadow-float short:py-2',
          failed ? 'bg-danger-strong text-page' : 'bg-ink text-on-ink ring-1 ring-white/15',
        )}
      >
        <Icon aria-hidden className={clsx('size-5 shrink-0', !failed && 'text-brand-bright')} />
        <div className="min-w-0">
          <Toast.Title className="font-semibold">{message.title}</Toast.Title>
          {message.description && (
            <Toast.Description className="mt-0.5 short:sr-only">
              {message.description}
            </Toast.Description>
          )}
        </div>
      </Toast.Root>
      {/* It holds no control, so it never needs to block a tap on what lies under it. */}
      <Toast.Viewport
        label={label}
        className="pointer-events-none fixed inset-x-4 top-4 z-70 mx-auto max-w-sm outline-none [body:has([data-site])_&]:top-[max(1rem,var(--top-bars))]"
      />
    </Toast.Provider>
  );
}

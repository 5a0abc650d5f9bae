import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { failureOf } from '@/domain/failure';
import { isSafeLink } from '@/domain/links';
import { webhookBody } from '@/domain/submissions/webhook';
import { newId } from '@/domain/uuid';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { explain, messages } from './webhook-messages';

export type PostWebhook = (url: string, body: object) => Promise<void>;

function sampleLead(): object {
  return webhookBody({
    id: newId(),
    form_id: 'contact',
    captured_at: new Date().toISOString(),
    context: { page_url: location.href },
    data: {
      name: 'Visitante Teste',
      email: 'teste@example.com',
      phone: '(11) 90000-0000',
      city: 'Umuarama',
      state: 'PR',
      investmentAmount: 'R$ 14.997',
      investmentTime: 'Imediato',
      paymentMethod: 'A vista',
      interestType: 'Franquia',
      test: true,
    },
  });
}

interface WebhookTestProps {
  /** As typed, saved or not. */
  url: string;
  postWebhook: PostWebhook;
}

/** Sends a sample lead the way a visitor's device would, so it meets the same CORS rules. */
export function WebhookTest({ url, postWebhook }: WebhookTestProps): ReactNode {
  const t = useMessages(messages);
  const [state, setState] = useState<'idle' | 'sending' | 'passed' | { cause: string }>('idle');

  async function test(): Promise<void> {
    setState('sending');
    try {
      await postWebhook(url, sampleLead());
      setState('passed');
    } catch (error) {
      setState({ cause: explain(t, failureOf(error), url) });
    }
  }

  return (
    <div className="mt-4 grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Button
          variant="secondary"
          icon={Send}
          disabled={state === 'sending' || !isSafeLink(url)}
          onClick={test}
        >
          {state === 'sending' ? t.sending : t.test}
        </Button>
        <p className="flex-1 basis-52 text-sm text-muted">{t.about}</p>
      </div>
      <div aria-live="polite">
        {state === 'passed' && <Notice tone="success" title={t.passed} />}
        {typeof state === 'object' && (
          <Notice tone="danger" title={t.failed}>
            {state.cause}
          </Notice>
        )}
      </div>
    </div>
  );
}

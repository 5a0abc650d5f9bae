import { Send } from 'lucide-react';
import { createContext, type ReactNode, use, useState } from 'react';
import { v4 as newId } from 'uuid';
import type { FormId, LeadData } from '@/domain/capture/lead';
import { webhookBody } from '@/domain/capture/webhook';
import { isSafeLink } from '@/domain/formats/links';
import { failureOf } from '@/domain/sync/failure';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { explain, messages } from './webhook-messages';

type PostWebhook = (url: string, body: object) => Promise<void>;

/** Screens do not reach the network themselves, so the route provides the sender. */
export const WebhookSender = createContext<PostWebhook>(() =>
  Promise.reject(new Error('The route supplied no way to post')),
);

const VISITOR = {
  name: 'Visitante Teste',
  email: 'teste@example.com',
  phone: '(11) 90000-0000',
  phone_e164: '+5511900000000',
  city: 'Umuarama',
};

const ANSWERS: Record<FormId, LeadData> = {
  contact: {
    state: 'PR',
    investmentAmount: 'R$ 14.997',
    investmentTime: 'Imediato',
    paymentMethod: 'A vista',
    interestType: 'Franquia',
  },
  scheduling: {
    occupation: 'Profissão de exemplo',
    investment: 'ate-25k',
    preferred_day: 'quinta-25',
    preferred_time: '13h-15h',
    message: 'Mensagem de exemplo',
  },
};

function sampleBody(form: FormId): object {
  return webhookBody({
    id: newId(),
    form_id: form,
    captured_at: new Date().toISOString(),
    context: { page_url: location.href },
    data: { ...VISITOR, ...ANSWERS[form], test: true },
  });
}

interface WebhookTestProps {
  /** As typed, saved or not. */
  url: string;
  form: FormId;
}

/** Sends a sample the way a visitor's device would, so it meets the same CORS rules. */
export function WebhookTest({ url, form }: WebhookTestProps): ReactNode {
  const t = useMessages(messages);
  const postWebhook = use(WebhookSender);
  const [state, setState] = useState<'idle' | 'sending' | 'passed' | { cause: string }>('idle');

  async function test(): Promise<void> {
    setState('sending');
    try {
      await postWebhook(url, sampleBody(form));
      setState('passed');
    } catch (error) {
      setState({ cause: explain(t, failureOf(error), url) });
    }
  }

  return (
    <div className="grid grid-cols-1 gap-3">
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

import type { ReactNode } from 'react';
import { contactForm } from '@/domain/content/contact-form';
import { type ModelId, models } from '@/domain/content/models';
import { leadQuestions, LOAN } from '@/domain/leads/lead-questions';
import { useDocument } from '@/store/documents/use-document';
import { CaptureFlow, type CaptureOptions } from './capture-flow';

const NO_LOANS =
  'Este canal não realiza empréstimos. Por favor, entre em contato com um de nossos franqueados.';

interface LeadFormProps extends CaptureOptions {
  /** The model that starts chosen, as on its own page. */
  model?: ModelId;
}

export function LeadForm({ model, ...options }: LeadFormProps): ReactNode {
  const form = useDocument(contactForm);
  const { items } = useDocument(models);
  return (
    <CaptureFlow
      {...options}
      form="contact"
      name="contact"
      questionsFor={() => leadQuestions(form.fields, items, model)}
      contextFor={({ investmentAmount }) => ({ model: investmentAmount || model })}
      refusalFor={({ interestType }) => (interestType === LOAN ? NO_LOANS : undefined)}
      webhookUrl={form.webhookUrl}
      redirectUrl={form.redirectUrl}
      submitLabel={form.submitButtonText}
      busyLabel="Enviando..."
      againLabel="Enviar novo contato"
      success={{ title: 'Formulário enviado com sucesso', description: form.successMessage }}
      failure={{
        title: 'Falha no envio',
        description: 'Ocorreu um erro ao enviar seu formulário. Tente novamente.',
      }}
    />
  );
}

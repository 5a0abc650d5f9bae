import type { ReactNode } from 'react';
import type { Campaign } from '@/domain/content/campaigns';
import { campaignForm, contactForm } from '@/domain/content/contact-form';
import { models } from '@/domain/content/models';
import { optionWording } from '@/domain/content/wording';
import { withCustom } from '@/domain/leads/custom-answers';
import type { LeadContext } from '@/domain/leads/lead';
import { leadQuestions, LOAN } from '@/domain/leads/lead-questions';
import { ownDocument } from '@/domain/pages/page-documents';
import { useDocument } from '@/store/documents/use-document';
import { CaptureFlow, type CaptureOptions } from './capture-flow';

interface LeadFormProps extends CaptureOptions {
  /** The model that starts chosen, as on its own page. */
  model?: string;
  campaign?: Campaign;
}

/** A campaign's page counts as a link with its tag, unless the link came with a tag of its own. */
function tagOf(campaign: Campaign | undefined): LeadContext {
  const tagged = /[?&]utm_campaign=[^&]/i.test(location.search);
  return campaign && !tagged ? { utm_campaign: String(campaign.tag).slice(0, 100) } : {};
}

export function LeadForm({ model, campaign, ...options }: LeadFormProps): ReactNode {
  const site = useDocument(contactForm);
  const own = useDocument(campaign ? ownDocument(campaign, campaignForm) : campaignForm);
  const form = campaign ? own : site;
  const labels = useDocument(optionWording);
  const { items } = useDocument(models);

  return (
    <CaptureFlow
      {...options}
      form="contact"
      name="contact"
      questionsFor={() =>
        withCustom(leadQuestions(form.fields, items, model, labels), form.questions)
      }
      contextFor={({ investmentAmount }) => ({
        ...tagOf(campaign),
        model: investmentAmount || model,
      })}
      refusalFor={({ interestType }) => (interestType === LOAN ? labels.noLoans : undefined)}
      webhookUrl={site.webhookUrl}
      redirectUrl={site.redirectUrl}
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

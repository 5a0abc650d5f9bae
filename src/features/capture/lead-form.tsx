import type { ReactNode } from 'react';
import type { LeadFormSetup } from '@/domain/capture/form-setup';
import type { LeadContext } from '@/domain/capture/lead';
import { CaptureFlow, type CaptureOptions } from './capture-flow';

/** A campaign's page counts as a link with its tag, unless the link came with a tag of its own. */
function withTag(campaignTag: string | undefined): LeadContext {
  const tagged = /[?&]utm_campaign=[^&]/i.test(location.search);
  return campaignTag === undefined || tagged ? {} : { utm_campaign: campaignTag };
}

export function LeadForm(props: CaptureOptions & { setup: LeadFormSetup }): ReactNode {
  const { questions, model, campaignTag, refused, redirectUrl } = props.setup;
  return (
    <CaptureFlow
      {...props}
      form="contact"
      name="contact"
      questionsFor={() => questions}
      contextFor={({ investmentAmount }) => ({
        ...withTag(campaignTag),
        model: investmentAmount || model,
      })}
      refusalFor={({ interestType }) =>
        interestType === refused.interestType ? refused.reason : undefined
      }
      redirectUrl={redirectUrl}
      busyLabel="Enviando..."
      againLabel="Enviar novo contato"
      successTitle="Formulário enviado com sucesso"
      failure={{
        title: 'Falha no envio',
        description: 'Ocorreu um erro ao enviar seu formulário. Tente novamente.',
      }}
    />
  );
}

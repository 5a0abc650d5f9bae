import type { ReactNode } from 'react';
import type { LeadFormSetup } from '@/domain/capture/form-setup';
import { CaptureFlow, type CaptureOptions } from './capture-flow';

export function LeadForm(props: CaptureOptions & { setup: LeadFormSetup }): ReactNode {
  return (
    <CaptureFlow
      {...props}
      questionsFor={() => props.setup.questions}
      redirectUrl={props.setup.redirectUrl}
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

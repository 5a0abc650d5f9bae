import { type ReactNode, useState } from 'react';
import type { CandidateCof, Receipt } from '@/domain/cof/cof';
import { fileNameOf } from '@/domain/cof/file';
import { formatFileSize } from '@/domain/formats/file-size';
import { confirmCof, receiveCof } from '@/online/candidate-cof';
import { forgetCofProgress, useCofProgress } from '@/store/browser/cof-progress';
import { Notice } from '@/ui/notice';
import { CodeStep } from './code-step';
import { ConfirmStep, type Signer } from './confirm-step';
import { DownloadButton } from './download-button';
import { Step } from './step';
import { useRequest } from './use-request';

interface StepsProps {
  token: string;
  sending: NonNullable<CandidateCof['sending']>;
  reload: () => Promise<void>;
  onConfirmed: (receipt: Receipt) => void;
}

/** From the code to the confirmation, for one sending. */
export function Steps({ token, sending, reload, onConfirmed }: StepsProps): ReactNode {
  const [{ isAsked = false, pass, isDownloaded }, keep] = useCofProgress(sending.id);
  const [signer, setSigner] = useState<Signer>({ name: '', cpf: '' });
  const current = !pass ? 1 : isDownloaded ? 3 : 2;

  const request = useRequest((code) => {
    if (code === 'unproven_email' || code === 'not_downloaded') keep({});
    // The version may have been withdrawn or replaced, or a confirmation may have lost only its reply.
    void reload();
  });
  const failure = request.failure && <Notice tone="danger">{request.failure}</Notice>;

  const confirm = (proof: string, given: Signer): Promise<void> =>
    request.run(async () => {
      const receipt = await confirmCof(token, proof, given);
      forgetCofProgress();
      onConfirmed(receipt);
    });

  return (
    <ol className="divide-y border-t">
      <Step number={1} current={current} title="Confirme seu e-mail">
        {!pass && (
          <>
            {failure}
            <CodeStep
              {...{ token, sending, request, reload, isAsked }}
              onAsked={() => keep({ isAsked: true })}
              onProven={(earned) => keep({ pass: earned })}
            />
          </>
        )}
      </Step>
      <Step number={2} current={current} title="Baixe o documento">
        {pass && (
          <>
            <p>
              {isDownloaded
                ? 'O arquivo não abriu nem apareceu nos seus downloads?'
                : `É um PDF de ${formatFileSize(sending.size, 'pt')}. Guarde-o e volte a esta página para confirmar.`}
            </p>
            <div className="grid sm:flex">
              <DownloadButton
                request={request}
                fileName={fileNameOf(sending.version)}
                fetchFile={() => receiveCof(token, { pass }, sending.sha256)}
                onFetched={() => keep({ pass, isDownloaded: true })}
                {...(isDownloaded ? { variant: 'secondary' } : { size: 'lg' })}
              >
                {isDownloaded ? 'Baixar de novo' : 'Baixar a COF'}
              </DownloadButton>
            </div>
            {current === 2 && failure}
          </>
        )}
      </Step>
      <Step number={3} current={current} title="Confirme o recebimento">
        {pass && isDownloaded && (
          <>
            <ConfirmStep
              statement={sending.statement}
              signer={signer}
              busy={request.busy}
              onChange={setSigner}
              onConfirm={(given) => confirm(pass, given)}
            />
            {failure}
          </>
        )}
      </Step>
    </ol>
  );
}

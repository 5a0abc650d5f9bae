import { CircleCheck, FileText } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Receipt } from '@/domain/cof/cof';
import { fileNameOf } from '@/domain/cof/file';
import { receiptSheet } from '@/domain/cof/receipt-sheet';
import { formatDateTime } from '@/domain/formats/time';
import { receiveCof } from '@/online/candidate-cof';
import { PrintableSheet } from '@/online/printable-sheet';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { DownloadButton } from './download-button';
import { useRequest } from './use-request';

interface ReceivedProps {
  token: string;
  receipt: Receipt;
  children?: ReactNode;
  /** It was confirmed a moment ago, in place of the form that had the focus. */
  isFresh?: boolean;
}

export function Received({ token, receipt, isFresh, children }: ReceivedProps): ReactNode {
  const [reading, setReading] = useState(false);
  const request = useRequest();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (isFresh) heading.current?.focus();
  }, [isFresh]);
  return (
    <div className="grid grid-cols-1 gap-4 text-sm">
      <div className="flex gap-3">
        <CircleCheck aria-hidden className="size-6 shrink-0 text-success-strong" />
        <div className="min-w-0">
          <h3
            ref={heading}
            tabIndex={-1}
            className="text-base font-semibold text-heading outline-none"
          >
            Recebimento confirmado
          </h3>
          <p className="wrap-anywhere">
            “{receipt.version}”, por {receipt.name}, em {formatDateTime(receipt.confirmed_at, 'pt')}{' '}
            (horário de Brasília).
          </p>
        </div>
      </div>
      {children}
      <div className="grid gap-2 sm:flex">
        <Button variant="secondary" icon={FileText} onClick={() => setReading(true)}>
          Ver comprovante
        </Button>
        <DownloadButton
          variant="secondary"
          request={request}
          fileName={fileNameOf(receipt.version)}
          fetchFile={() => receiveCof(token, { receipt: receipt.id }, receipt.sha256)}
        >
          Baixar a COF de novo
        </DownloadButton>
      </div>
      {request.failure && <Notice tone="danger">{request.failure}</Notice>}
      {reading && (
        <PrintableSheet sheet={receiptSheet(receipt)} onClose={() => setReading(false)} />
      )}
    </div>
  );
}

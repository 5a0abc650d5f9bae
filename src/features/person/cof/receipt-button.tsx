import { FileCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Receipt } from '@/domain/cof/cof';
import { receiptSheet } from '@/domain/cof/receipt-sheet';
import { formatDateTime } from '@/domain/formats/time';
import { reasonOf } from '@/online/account-errors';
import { readCofReceipts } from '@/online/cof';
import { PrintableSheet } from '@/online/printable-sheet';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useLanguage, useMessages } from '@/ui/language';
import { notify } from '@/ui/toast';
import { COMPACT_BUTTON } from '../compact';
import { cofMessages } from './messages';

/** A receipt holds a CPF, so it is read from the server each time and never kept on the device. */
export function ReceiptButton({ personId }: { personId: string }): ReactNode {
  const t = useMessages(cofMessages);
  const language = useLanguage();
  const [receipts, setReceipts] = useState<Receipt[]>([]);
  const [first] = receipts;
  const close = (): void => setReceipts([]);
  const fail = (description?: string): void =>
    notify({ tone: 'danger', title: t.noReceipt, description });

  function open(): Promise<void> {
    return readCofReceipts(personId).then(
      (read) => (read.length > 0 ? setReceipts(read) : fail(t.receiptGone)),
      (error: unknown) => fail(reasonOf(error, language)),
    );
  }

  return (
    <>
      <Button variant="secondary" icon={FileCheck} className={COMPACT_BUTTON} onClick={open}>
        {t.receipt}
      </Button>
      {receipts.length > 1 ? (
        <Dialog title={t.whichReceipt} onClose={close}>
          {receipts.map((receipt) => (
            <Button key={receipt.id} variant="secondary" onClick={() => setReceipts([receipt])}>
              {receipt.version} · {formatDateTime(receipt.confirmed_at, language)}
            </Button>
          ))}
        </Dialog>
      ) : (
        first && <PrintableSheet sheet={receiptSheet(first)} onClose={close} />
      )}
    </>
  );
}

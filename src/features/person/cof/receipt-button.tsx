import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Receipt } from '@/domain/cof/cof';
import { receiptSheet } from '@/domain/cof/receipt-sheet';
import { formatDateTime } from '@/domain/formats/time';
import { reasonOf } from '@/online/account-errors';
import { readCofReceipts } from '@/online/cof';
import { PrintableSheet } from '@/online/printable-sheet';
import { ask } from '@/ui/ask';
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
  const fail = (description?: string): void =>
    notify({ tone: 'danger', title: t.noReceipt, description });

  function choose(receipts: Receipt[]): Promise<Receipt | undefined> {
    return ask<Receipt>((answer) => (
      <Dialog title={t.whichReceipt} onClose={() => answer()}>
        {receipts.map((receipt) => (
          <Button key={receipt.id} variant="secondary" onClick={() => answer(receipt)}>
            {receipt.version} · {formatDateTime(receipt.confirmed_at, language)}
          </Button>
        ))}
      </Dialog>
    ));
  }

  async function show(receipts: Receipt[]): Promise<void> {
    if (receipts.length === 0) return fail(t.receiptGone);
    const receipt = receipts.length > 1 ? await choose(receipts) : receipts[0];
    // The person's pane is mounted afresh when the window narrows, as it does for printing. So the sheet lives outside it.
    if (receipt)
      await ask((close) => (
        <PrintableSheet sheet={receiptSheet(receipt)} onClose={() => close()} />
      ));
  }

  const open = (): Promise<void> =>
    readCofReceipts(personId).then(show, (error: unknown) => fail(reasonOf(error, language)));

  return (
    <Button variant="secondary" icon={FileCheck} className={COMPACT_BUTTON} onClick={open}>
      {t.receipt}
    </Button>
  );
}

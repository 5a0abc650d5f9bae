import { formatDateTime } from '@/domain/formats/time';
import { pt } from '@/domain/language';
import type { OutboxLead } from '@/store/records';

export function contacts(count: number): string {
  return pt(count, '# contato', '# contatos');
}

/** The name is there only until the lead has been sent. */
export function describeVisitor({ context, captured_at, data }: OutboxLead): string {
  const number = context.device_number && `Nº ${context.device_number}`;
  return [number, data?.name, formatDateTime(captured_at, 'pt')].filter(Boolean).join(' · ');
}

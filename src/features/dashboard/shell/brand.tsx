import type { ReactNode } from 'react';
import { logo } from '@/domain/documents/brand';
import { useDocument } from '@/store/use-document';

export function Brand(): ReactNode {
  return <p className="truncate font-heading text-xl font-bold">{useDocument(logo).text}</p>;
}

import type { ReactNode } from 'react';
import { company } from '@/domain/site/content/brand';
import { useDocument } from '@/store/documents/use-document';

export function CompanyDetails({ className }: { className: string }): ReactNode {
  const { legalName, cnpj, address } = useDocument(company);
  const line = [legalName, cnpj && `CNPJ\u00A0${cnpj}`, address].filter(Boolean).join(' · ');
  return line && <p className={className}>{line}</p>;
}

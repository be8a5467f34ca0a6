import type { FoundInvoice } from '@rigshop/contracts/documents';
import type { ReactNode } from 'react';
import { useDocumentText } from './document-texts';
import { Badge, type Tone } from './feedback';
import { useJobText } from './job-texts';
import { useOrderText } from './order-texts';

type Status = FoundInvoice['status'];

const TONES: Partial<Record<Status, Tone>> = {
  completed: 'success',
  collected: 'success',
  pending: 'warning',
  cancelled: 'danger',
};

/** The one word for how a product order or a service order stands. */
export function SaleStatus({ status }: { status: Status }): ReactNode {
  const completed = useDocumentText()('completed');
  const names = { ...useJobText()('state'), ...useOrderText()('status'), completed };
  return <Badge tone={TONES[status] ?? 'neutral'}>{names[status]}</Badge>;
}

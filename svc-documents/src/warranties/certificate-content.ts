import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import type { OrderCopy } from '../db/order-copies';
import { letterhead, type Letterhead } from '../letterhead';
import { coverOf, type Cover } from './cover';

export interface CertificateContent extends Letterhead, Cover {
  kind: 'warranty';
  issuedAt: string;
  covers: OrderSnapshot['kind'];
  policies: Settings['policies'];
}

export function certificateContent(
  copy: OrderCopy,
  settings: Settings,
): Omit<CertificateContent, 'issuedAt'> {
  return {
    ...letterhead(copy.snapshot, settings),
    ...coverOf(copy),
    kind: 'warranty',
    covers: copy.snapshot.kind,
    policies: copy.policies,
  };
}

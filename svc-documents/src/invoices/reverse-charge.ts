import type { Settings } from '@rigshop/contracts/catalog';
import { hasEnded, isReverseCharged, reachesThreshold } from '@rigshop/contracts/reverse-charge';
import { dayOf } from '@rigshop/romania/calendar';
import type { InvoiceContent } from './invoice-content';

/** An invoice that charged VAT on what could be reverse charged, or that was reverse charged after the last day. */
export function mayBeReverseCharge(content: InvoiceContent, { invoicing }: Settings): boolean {
  const { kind, lines, buyer, vat, net, listedNet = net, chargeableOn, issuedAt } = content;
  if (kind !== 'invoice') return false;
  if (isReverseCharged(lines)) return hasEnded(invoicing, chargeableOn ?? dayOf(issuedAt));
  return vat > 0 && buyer.cui.startsWith('RO') && reachesThreshold(invoicing, listedNet);
}

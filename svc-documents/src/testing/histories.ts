import type { Settings } from '@rigshop/contracts/catalog';
import type { OrderSnapshot } from '@rigshop/contracts/orders';
import { sampleSettings } from '@rigshop/infra/testing/samples';
import { fiscalContent, type Issued } from '../invoices/invoice-content';
import { nextOwed } from '../invoices/next-owed';

/** The invoices and stornos that these revisions of an order bring, worked out without a database. */
export function issuedFor(revisions: OrderSnapshot[], settings: Settings = sampleSettings): Issued[] {
  const issued: Issued[] = [];
  for (const snapshot of revisions) {
    for (let owed = nextOwed(snapshot, issued); owed; owed = nextOwed(snapshot, issued)) {
      const heading = { number: `TEST-00000${issued.length + 1}`, issuedAt: '2027-01-05T10:00:00.000Z' };
      const copy = { snapshot, chargeableAt: new Date(snapshot.createdAt), receivedAt: null };
      issued.push({
        kind: owed.kind,
        cause: owed.cause,
        content: fiscalContent(copy, settings, owed, heading),
      });
    }
  }
  return issued;
}

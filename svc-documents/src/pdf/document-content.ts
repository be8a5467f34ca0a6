import type { Job } from '@rigshop/contracts/orders';
import type { Bani } from '@rigshop/money';
import type { CashBookContent } from '../cash-book/sheets';
import type { NirContent } from '../goods-receipts/content';
import type { InvoiceContent } from '../invoices/invoice-content';
import type { Letterhead } from '../letterhead';
import type { SlipContent } from '../packing/slip-content';
import type { PurchaseContent } from '../purchase-orders/content';
import type { SalesQuoteContent } from '../sales-quotes/content';
import type { StocktakeContent } from '../stocktakes/content';
import type { ClaimNoteContent } from '../supplier-claims/note';
import type { CertificateContent } from '../warranties/certificate-content';

export interface IntakeContent extends Letterhead, Pick<Job, 'serviceName'> {
  kind: 'intake_sheet';
  issuedAt: string;
  linkRevision?: number;
  phone: string;
  problem: string;
  intake: NonNullable<Job['intake']>;
  claim: Pick<NonNullable<Job['claim']>, 'orderId' | 'dueBy'> | null;
  price: Bani;
}

export type DocumentContent =
  | InvoiceContent
  | CertificateContent
  | SlipContent
  | StocktakeContent
  | CashBookContent
  | IntakeContent
  | PurchaseContent
  | SalesQuoteContent
  | ClaimNoteContent
  | NirContent;

import { invoiceType } from '../invoices/invoice-view';
import type { InvoiceContent } from '../invoices/invoice-content';
import type { SlipContent } from '../packing/slip-content';
import { packingSlip } from '../packing/slip-view';
import type { CertificateContent } from '../warranties/certificate-content';
import { certificate } from '../warranties/certificate-view';
import { intakeSheet, type IntakeContent } from '../workshop/intake-sheet';
import type { DocumentType } from './document-type';

export type DocumentContent = InvoiceContent | CertificateContent | SlipContent | IntakeContent;

export const DOCUMENT_TYPES: Record<DocumentContent['kind'], DocumentType<DocumentContent>> = {
  invoice: invoiceType('Invoice'),
  storno: invoiceType('Storno'),
  proforma: { ...invoiceType('Proforma'), temporary: true },
  warranty: certificate,
  packing_slip: packingSlip,
  intake_sheet: intakeSheet,
};

export function fileName(content: DocumentContent, extension: string): string {
  return `${DOCUMENT_TYPES[content.kind].fileName(content)}.${extension}`;
}

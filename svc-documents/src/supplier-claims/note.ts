import type { SupplierClaim } from '@rigshop/contracts/catalog';
import { formatDate } from '@rigshop/romania/dates';
import { defineTexts } from '@rigshop/service-kit/texts';
import type { Issuer } from '../letterhead';
import type { DocumentType } from '../pdf/document-type';

/** It names no buyer and no amount. */
export interface ClaimNoteContent extends Issuer {
  kind: 'supplier_claim';
  issuedAt: string;
  claim: Pick<
    SupplierClaim,
    | 'number'
    | 'openedAt'
    | 'supplier'
    | 'name'
    | 'sku'
    | 'serial'
    | 'invoiceNumber'
    | 'rmaNumber'
    | 'awb'
    | 'fault'
  >;
}

const texts = defineTexts({
  en: {
    title: 'Warranty return note',
    file: 'Warranty-return',
    issued: 'Issue date',
    sender: 'From',
    supplier: 'Supplier',
    taxNumber: 'Tax number',
    returnTo: 'Send it back to',
    invoice: 'Bought on invoice',
    rma: 'Your RMA number',
    item: 'Product',
    serial: 'Serial number',
    quantity: 'Qty',
    fault: 'Fault',
    request:
      'Please repair or replace this product under warranty, or credit it, and quote this note’s number.',
    sentBy: 'Sent by',
    receivedBy: 'Received by',
  },
  ro: {
    title: 'Notă de retur în garanție',
    file: 'Retur-garantie',
    issued: 'Data emiterii',
    sender: 'Expeditor',
    supplier: 'Furnizor',
    taxNumber: 'Cod fiscal',
    returnTo: 'Adresa de retur',
    invoice: 'Factura de achiziție',
    rma: 'Număr RMA',
    item: 'Produs',
    serial: 'Serie',
    quantity: 'Cant. (buc.)',
    fault: 'Defect reclamat',
    request:
      'Vă rugăm să reparați, să înlocuiți sau să stornați produsul în baza garanției și să menționați numărul acestei note.',
    sentBy: 'Predat de',
    receivedBy: 'Primit de',
  },
});

export const claimNote: DocumentType<ClaimNoteContent> = {
  template: 'supplier-claim.html',
  texts,
  temporary: true,
  isInOneLanguage: true,
  fileName: ({ language, claim }) => `${texts(language)('file')}-${claim.number}`,
  view: ({ language, claim, shop }) => ({
    ...claim,
    title: texts(language)('title'),
    issued: formatDate(claim.openedAt, language),
    returnTo: shop.address,
  }),
};

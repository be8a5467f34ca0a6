import type { ProformaReason, WarrantyItem, XmlBlocker } from '@rigshop/contracts/documents';
import type { OrderStatus } from '@rigshop/contracts/orders';
import { counted } from '@rigshop/romania/text';
import { useLanguage } from '@rigshop/shell-api';

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const en = {
  kind: { invoice: 'Invoice', storno: 'Credit note' },
  status: {
    pending: 'Pending',
    completed: 'Completed',
    shipped: 'Shipped',
    delivered: 'Delivered',
    failed: 'Payment failed',
    cancelled: 'Cancelled',
  } satisfies Record<OrderStatus, string>,
  whyProforma: {
    not_paid: 'The invoice is issued at payment or at dispatch.',
    no_billing_address: 'The invoice is issued once the order has a billing address, with the buyer’s name.',
    no_seller: 'The invoice is issued once the shop has entered its company details.',
    invoiced_elsewhere: 'The shop sends the invoice separately.',
  } satisfies Record<ProformaReason, string>,
  neverInvoiced:
    'There is no invoice: the order is free, or was cancelled or withdrawn from before it was invoiced.',
  downloadInvoice: 'Download the invoice',
  downloadProforma: 'Download the proforma',
  downloadWarranty: 'Download the warranty certificate',
  invoiceDownloaded: 'Invoice downloaded',
  downloaded: 'Document downloaded',
  invoiceFailed: 'Failed to download invoice. Please try again.',
  warrantyFailed: 'Failed to download warranty certificate',
  warranty: {
    status: { active: 'Active', expiring_soon: 'Expiring Soon', expired: 'Expired' } satisfies Record<
      WarrantyItem['status'],
      string
    >,
    period: 'Warranty period',
    ends: 'End date',
    extended: 'Extended by repairs',
    serials: 'Serial numbers',
    byLaw: 'the legal guarantee',
    expired: 'Warranty has expired',
    none: 'Nothing in this order is under warranty. Cancelled and refunded items have none.',
    months: (count: number): string => plural(count, 'month'),
    days: (count: number): string => plural(count, 'day'),
    remaining: (count: number): string => `${plural(count, 'day')} remaining`,
  },
  xmlNeeds: (parts: string): string => `The XML cannot be made without ${parts}.`,
  blocker: {
    seller_street: "the company's street",
    seller_city: "the company's city",
    seller_county: "the company's county",
    seller_sector: "the company's sector",
    buyer_street: 'the billing street',
    buyer_city: 'the billing city',
    buyer_county: 'the billing county',
    buyer_sector: 'the billing sector',
  } satisfies Record<XmlBlocker, string>,
  refusal: {
    no_invoice: 'This order has no invoice yet, and a proforma has no XML.',
    no_warranty: 'Nothing in this order is under warranty.',
    no_certificate: 'The certificate is issued when the goods are shipped or picked up.',
    nothing_to_pack: 'This order has no goods to pack.',
    mail_outdated: 'The order has moved on, so this e-mail is no longer true.',
    xml_blocked: 'The XML needs a complete address. Correct it first.',
  },
};

const ro: typeof en = {
  kind: { invoice: 'Factură', storno: 'Storno' },
  status: {
    pending: 'În așteptare',
    completed: 'Plătită',
    shipped: 'Expediată',
    delivered: 'Livrată',
    failed: 'Plată eșuată',
    cancelled: 'Anulată',
  },
  whyProforma: {
    not_paid: 'Factura se emite la plată sau la expediere.',
    no_billing_address:
      'Factura se emite după ce comanda are o adresă de facturare, cu numele cumpărătorului.',
    no_seller: 'Factura se emite după ce magazinul își completează datele de firmă.',
    invoiced_elsewhere: 'Magazinul trimite factura separat.',
  },
  neverInvoiced:
    'Nu există factură: comanda este gratuită, a fost anulată sau clientul s-a retras înainte de facturare.',
  downloadInvoice: 'Descarcă factura',
  downloadProforma: 'Descarcă proforma',
  downloadWarranty: 'Descarcă certificatul de garanție',
  invoiceDownloaded: 'Factura a fost descărcată',
  downloaded: 'Documentul a fost descărcat',
  invoiceFailed: 'Nu am putut descărca factura. Încearcă din nou.',
  warrantyFailed: 'Nu am putut descărca certificatul de garanție',
  warranty: {
    status: { active: 'Activă', expiring_soon: 'Expiră curând', expired: 'Expirată' },
    period: 'Perioadă',
    ends: 'Valabilă până la',
    extended: 'Prelungită prin reparații',
    serials: 'Serii',
    byLaw: 'garanția legală',
    expired: 'Garanția a expirat',
    none: 'Nimic din această comandă nu este în garanție. Produsele anulate sau rambursate nu au garanție.',
    months: (count) => counted(count, 'lună', 'luni'),
    days: (count) => counted(count, 'zi', 'zile'),
    remaining: (count) => counted(count, 'zi rămasă', 'zile rămase'),
  },
  xmlNeeds: (parts) => `XML-ul nu poate fi generat fără ${parts}.`,
  blocker: {
    seller_street: 'strada firmei',
    seller_city: 'localitatea firmei',
    seller_county: 'județul firmei',
    seller_sector: 'sectorul firmei',
    buyer_street: 'strada de facturare',
    buyer_city: 'localitatea de facturare',
    buyer_county: 'județul de facturare',
    buyer_sector: 'sectorul de facturare',
  },
  refusal: {
    no_invoice: 'Comanda nu are încă factură, iar proforma nu are XML.',
    no_warranty: 'Nimic din această comandă nu este în garanție.',
    no_certificate: 'Certificatul se emite la expedierea sau la ridicarea produselor.',
    nothing_to_pack: 'Comanda nu are produse de ambalat.',
    mail_outdated: 'Comanda s-a schimbat între timp, iar acest e-mail nu mai este valabil.',
    xml_blocked: 'XML-ul are nevoie de o adresă completă. Corecteaz-o mai întâi.',
  },
};

/** The words about invoices and warranties that the shop and the back office share. */
export function useDocumentTexts(): typeof en {
  return { ro, en }[useLanguage()];
}

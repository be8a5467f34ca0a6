import type { ProformaReason } from '@rigshop/contracts/documents';
import type { Localized } from '@rigshop/contracts/wire';
import { formatLei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import type { Correction, InvoiceContent } from './invoice-content';

export const EXEMPTION = {
  ro: 'Furnizor neplătitor de TVA, în regimul special de scutire (art. 310 din Codul fiscal).',
  en: 'The seller is exempt from VAT as a small business.',
};

const PROFORMA_REASONS: Record<ProformaReason, Localized> = {
  not_paid: {
    ro: 'Factura se emite la plată sau la expediere.',
    en: 'The invoice is issued at payment or at dispatch.',
  },
  no_billing_address: {
    ro: 'Emitem factura după ce primim adresa de facturare, cu numele cumpărătorului.',
    en: 'We issue the invoice once we have your billing address, with your name.',
  },
  no_seller: {
    ro: 'Emitem factura după ce magazinul își completează datele de firmă.',
    en: 'We issue the invoice once the shop has entered its company details.',
  },
  invoiced_elsewhere: {
    ro: 'Magazinul îți trimite factura separat.',
    en: 'The shop sends you the invoice separately.',
  },
};

const CORRECTION_REASONS: Record<Correction['reason'], Localized> = {
  refund: { ro: 'rambursare', en: 'a refund' },
  void: { ro: 'anularea vânzării', en: 'the sale was cancelled' },
  billing: { ro: 'corectarea facturii', en: 'the invoice was corrected' },
};

/** What sets this document apart from a plain invoice, said before anything else. */
export function headline({ kind, proformaReason, corrects }: InvoiceContent): Localized | null {
  if (proformaReason) {
    const { ro, en } = PROFORMA_REASONS[proformaReason];
    return { ro: `Acesta nu este un document fiscal. ${ro}`, en: `This is not a tax invoice. ${en}` };
  }
  if (!corrects) return null;
  const { number, issuedAt } = corrects;
  const reason = CORRECTION_REASONS[corrects.reason];
  const verb =
    kind === 'storno' ? { ro: 'Stornare la', en: 'Credits' } : { ro: 'Înlocuiește', en: 'Replaces' };
  return {
    ro: `${verb.ro} factura ${number} din ${formatDate(issuedAt, 'ro')}. Motiv: ${reason.ro}.`,
    en: `${verb.en} invoice ${number} of ${formatDate(issuedAt, 'en')}. Reason: ${reason.en}.`,
  };
}

/** The mentions that the law or the sale calls for. The PDF and the XML carry the same ones. */
export function mentions({
  kind,
  coupon,
  fiscalReceipt,
  vatOnCollection,
  note,
  lines,
}: InvoiceContent): Localized[] {
  const all = [
    coupon && {
      ro: `Prețurile includ reducerea de ${formatLei(coupon.discount)} (cuponul ${coupon.code}).`,
      en: `Prices include a discount of ${formatLei(coupon.discount)} (coupon ${coupon.code}).`,
    },
    kind !== 'storno' &&
      fiscalReceipt && {
        ro: `Achitată cu bonul fiscal nr. ${fiscalReceipt}.`,
        en: `Settled by fiscal receipt no. ${fiscalReceipt}.`,
      },
    vatOnCollection && { ro: 'TVA la încasare.', en: 'VAT is due on collection.' },
    lines.every(({ vatRate }) => vatRate === null) && EXEMPTION,
    note && { ro: note, en: note },
  ];
  return all.flatMap((mention) => mention || []);
}

import type { Localized } from '@rigshop/contracts/wire';
import { formatLei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { localize } from '@rigshop/service-kit/texts';
import type { InvoiceContent } from './invoice-content';
import { texts } from './texts';

/** What sets this document apart from a plain invoice, said before anything else. */
export function headline({ kind, proformaReason, corrects }: InvoiceContent): Localized | null {
  if (proformaReason)
    return localize((language) =>
      texts(language)('proforma', { reason: texts(language)(`proformaReason.${proformaReason}`) }),
    );
  if (!corrects) return null;
  return localize((language) => {
    const t = texts(language);
    const [day, reason] = [formatDate(corrects.issuedAt, language), t(`correctionReason.${corrects.reason}`)];
    return t(kind === 'storno' ? 'credits' : 'replaces', { number: corrects.number, day, reason });
  });
}

/** The mentions that the law or the sale calls for. The PDF and the XML carry the same ones. */
export function mentions(content: InvoiceContent): Localized[] {
  const { kind, coupon, fiscalReceipt, vatOnCollection, note, lines } = content;
  const all = [
    coupon && texts.both('coupon', { amount: formatLei(coupon.discount), code: coupon.code }),
    kind !== 'storno' && fiscalReceipt && texts.both('fiscalReceipt', { fiscalReceipt }),
    vatOnCollection && texts.both('vatOnCollection'),
    lines.every(({ vatRate }) => vatRate === null) && texts.both('exemption'),
    note && { ro: note, en: note },
  ];
  return all.flatMap((mention) => mention || []);
}

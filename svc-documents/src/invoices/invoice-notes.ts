import { isReverseCharged } from '@rigshop/contracts/reverse-charge';
import type { Localized } from '@rigshop/contracts/wire';
import { formatLei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { localize } from '@rigshop/service-kit/texts';
import type { InvoiceContent } from './invoice-content';
import { greenStampOf, type InvoiceLine } from './invoice-lines';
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

export function lineNote({ greenStamp }: InvoiceLine): Localized | null {
  return greenStamp ? texts.both('lineStamp', { amount: formatLei(greenStamp) }) : null;
}

/** The mentions that the law or the sale calls for. The PDF and the XML carry the same ones. */
export function mentions(content: InvoiceContent): Localized[] {
  const { kind, coupon, fiscalReceipt, vatOnCollection, note, lines } = content;
  const greenStamp = greenStampOf(lines);
  const all = [
    isReverseCharged(lines) && texts.both('reverseChargeNote'),
    greenStamp !== 0 && texts.both('greenStamp', { amount: formatLei(greenStamp) }),
    coupon && texts.both('coupon', { amount: formatLei(coupon.discount), code: coupon.code }),
    kind !== 'storno' && fiscalReceipt && texts.both('fiscalReceipt', { fiscalReceipt }),
    kind !== 'storno' && fiscalReceipt === '' && texts.both('unnumberedReceipt'),
    vatOnCollection && texts.both('vatOnCollection'),
    lines.every(({ vatRate }) => vatRate === null) && texts.both('exemption'),
    note && { ro: note, en: note },
  ];
  return all.flatMap((mention) => mention || []);
}

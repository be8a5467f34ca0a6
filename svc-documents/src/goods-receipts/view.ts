import type { CostCause, ReceiptCosts } from '@rigshop/contracts/catalog';
import { formatAmount, sum, toBani } from '@rigshop/money';
import { formatShortDate } from '@rigshop/romania/dates';
import type { DocumentType } from '../pdf/document-type';
import type { NirContent } from './content';

// A record for the company's own books, and so in Romanian alone.

const UNKNOWN = '–';
const CAUSES: Record<CostCause, string> = {
  owner: 'Cost introdus',
  invoice: 'Factura',
  credit: 'Reducere, documentul',
};
const unitPrice = new Intl.NumberFormat('ro-RO', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 4,
  useGrouping: true,
});

const dated = (at: string): string => formatShortDate(at, 'ro');
const written = (amount: number | null): string => (amount === null ? UNKNOWN : formatAmount(toBani(amount)));

function totalOf(amounts: (number | null)[]): string {
  const known = amounts.filter((amount) => amount !== null);
  return known.length < amounts.length ? UNKNOWN : `${formatAmount(sum(known.map(toBani)))} lei`;
}

/** The table keeps the values that the goods came with. Whatever was learnt later stands below it, with its date. */
function laterValues({ lines }: NirContent, { changes, lines: now }: ReceiptCosts): object {
  const places = new Map(lines.map(({ id, name }, at) => [id, { position: at + 1, name }]));
  return {
    changes: changes.map(({ lineId, at, cause, reference, staffEmail, cost }) => ({
      ...places.get(lineId),
      date: dated(at),
      cause: [CAUSES[cause], reference].filter(Boolean).join(' '),
      staffEmail,
      value: written(cost),
    })),
    totalNow: totalOf(now.map(({ cost }) => cost)),
  };
}

const numberOf = ({ isReversal, reversal, number }: NirContent): string =>
  (isReversal && reversal?.number) || number;

export const nirType: DocumentType<NirContent> = {
  template: 'goods-receipt.html',
  texts: { both: null },
  temporary: true,
  fileName: (content) => `${numberOf(content)}${content.costs ? '' : '-cantitativ'}`,
  view(content) {
    const { isReversal, reversal, costs, document } = content;
    const sign = isReversal ? -1 : 1;
    const values = new Map(
      costs?.lines.map(({ id, cost, firstCost }) => [id, isReversal ? cost && -cost : firstCost]),
    );
    const lines = content.lines.filter(({ quantity }) => !isReversal || quantity > 0);
    return {
      title: isReversal ? 'Stornare de recepție' : 'Notă de recepție și constatare de diferențe',
      number: numberOf(content),
      date: dated(isReversal && reversal ? reversal.at : content.receivedAt),
      supplier: content.supplier,
      document:
        document &&
        [document.number, document.issuedOn && dated(document.issuedOn)].filter(Boolean).join(' din '),
      purchaseOrders: content.purchaseOrders.join(', '),
      isReversal,
      isPartial: content.isPartial,
      receipt: `${content.number} din ${dated(content.receivedAt)}`,
      reversal: reversal && { ...reversal, date: dated(reversal.at) },
      note: content.note,
      madeBy: isReversal ? reversal?.staffEmail : content.staffEmail,
      lines: lines.map(({ id, name, sku, serials, onPaper, quantity }, at) => {
        const value = values.get(id) ?? null;
        return {
          position: at + 1,
          name,
          sku,
          serials: serials.join(', '),
          onPaper,
          quantity: quantity * sign,
          difference: quantity > onPaper ? `+${quantity - onPaper}` : quantity - onPaper,
          unitCost: value === null || quantity === 0 ? UNKNOWN : unitPrice.format(Math.abs(value) / quantity),
          value: written(value),
        };
      }),
      units: sum(lines.map(({ quantity }) => quantity)) * sign,
      values: costs && {
        includesVat: costs.includesVat,
        total: totalOf([...values.values()]),
        ...(!isReversal && laterValues(content, costs)),
      },
    };
  },
};

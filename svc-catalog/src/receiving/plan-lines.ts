import type { NewReceipt, Settings } from '@rigshop/contracts/catalog';
import { share, sum, times, type Bani } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import { groupBy } from '@rigshop/service-kit/group-by';
import { borneCost } from '../costs/borne-cost';
import type { Ordered } from './count-on-orders';
import { hasRoomFor, isUnmatched, unitsByProduct, unitsLeft, type Invoice } from './invoices';
import { costTaker } from './restate-lines';
import { typedCosts } from './typed-costs';

export interface PlannedLine {
  productId: number;
  quantity: number;
  onPaper: number;
  serials: string[];
  invoiceId: string | null;
  cost: Bani | null;
}

/** Units past what was ordered cost what the ordered ones do. */
function orderedCost(ordered: Ordered[], quantity: number): Bani | null {
  if (ordered.length === 0 || ordered.some(({ unitCost }) => unitCost === null)) return null;
  const value = sum(ordered.map((line) => times(line.unitCost ?? 0, line.quantity)));
  return share(value, quantity, sum(ordered.map((line) => line.quantity)));
}

/** Each line at the cost that the owner typed, or else at its purchase order's. */
export function planLines(
  request: NewReceipt,
  ordered: Ordered[],
  invoicing: Settings['invoicing'],
): PlannedLine[] {
  const typed = typedCosts(request.lines, request, invoicing);
  const orders = groupBy(ordered, ({ productId }) => `${productId}`);
  return request.lines.map(({ productId, quantity, onPaper = quantity, serials }, at) => {
    const net = quantity === 0 ? 0 : orderedCost(orders.get(`${productId}`) ?? [], quantity);
    const cost = typed[at] ?? (net && borneCost(net, invoicing, request.vatPercent));
    return { productId, quantity, onPaper, serials, invoiceId: null, cost };
  });
}

/** The invoice is the paper, and gives the cost. With `isLast`, all that it has left is on this paper, come or not. */
export function onInvoice(
  planned: PlannedLine[],
  invoice: Invoice,
  { isLast, acceptsExcess }: NewReceipt,
): PlannedLine[] {
  if (!acceptsExcess && !hasRoomFor(invoice, planned)) throw new ApiError(409, 'invoice_exceeded');
  if (!acceptsExcess && invoice.isClosed) throw new ApiError(409, 'invoice_closed');
  if (isLast && invoice.lines.some(isUnmatched)) throw new ApiError(409, 'invoice_unmatched');
  const take = costTaker(invoice, invoice.received);
  const left = new Map([...invoice.goods.keys()].map((id) => [id, unitsLeft(invoice, id)]));
  const counted = unitsByProduct(planned);
  const absent = [...left.keys()]
    .filter((productId) => isLast && !counted.has(productId))
    .map((productId): PlannedLine => ({
      productId,
      quantity: 0,
      onPaper: 0,
      serials: [],
      invoiceId: null,
      cost: 0,
    }));
  const all = [...planned, ...absent];
  const lastOf = new Map(all.map(({ productId }, at) => [productId, at]));
  return all
    .map((line, at) => {
      const { productId, quantity } = line;
      const room = left.get(productId);
      if (room === undefined) return { ...line, onPaper: 0 };
      const onPaper = isLast && lastOf.get(productId) === at ? room : Math.min(quantity, room);
      left.set(productId, room - onPaper);
      return { ...line, onPaper, invoiceId: invoice.id, cost: take(productId, quantity) ?? line.cost };
    })
    .filter(({ quantity, onPaper }) => quantity + onPaper > 0);
}

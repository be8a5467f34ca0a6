import type { Settings } from '@rigshop/contracts/catalog';
import { listTotal } from '@rigshop/contracts/order-rules';
import type { OrderLine, OrderPricing } from '@rigshop/contracts/orders';
import { hasEnded, listedLines, reachesThreshold } from '@rigshop/contracts/reverse-charge';
import { minus, plus, splitVat, sum, type Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';

/** The delivery always has the rate that the order was placed at. */
type Priced = Pick<OrderPricing, 'lines' | 'delivery'>;

function split(line: OrderLine, { delivery }: Priced): { net: Bani; vat: Bani } {
  return splitVat(minus(listTotal(line), line.discount), delivery.vatRate ?? 0);
}

/** For a buyer who pays VAT. The threshold counts the listed goods alone, after the coupon, as the invoice has them. */
export function qualifies(priced: Priced, { invoicing }: Settings, day: Day): boolean {
  const net = sum(listedLines(priced.lines).certain.map((line) => split(line, priced).net));
  return priced.delivery.vatRate !== null && !hasEnded(invoicing, day) && reachesThreshold(invoicing, net);
}

/** Takes the VAT off the listed goods, or puts it back. Prices and discounts stay as the shop shows them, with VAT. */
export function withReverseCharge(priced: Priced, applies: boolean): Pick<OrderPricing, 'lines' | 'total'> {
  const listed = new Set(applies ? listedLines(priced.lines).certain : []);
  const lines = priced.lines.map((line): OrderLine => {
    const [{ net, vat }, { reverseCharge: _was, ...rest }] = [split(line, priced), line];
    return listed.has(line)
      ? { ...rest, reverseCharge: true, vatRate: 0, vat: 0, total: net }
      : { ...rest, vatRate: priced.delivery.vatRate, vat, total: plus(net, vat) };
  });
  return { lines, total: plus(priced.delivery.total, ...lines.map(({ total }) => total)) };
}

import { dueNow } from '@rigshop/contracts/advances';
import { orderRoutes } from '@rigshop/contracts/orders';
import type { PaymentStatus } from '@rigshop/contracts/payments';
import { toRon } from '@rigshop/money';
import type { Dependencies } from '../dependencies';
import { balance, isUnderReview, viewBook, type Book } from '../ledger/book';
import { toCharge } from '../ledger/views';
import { availableMethods, chargeFor } from './charges';

function stateOf(book: Book, isPaid: boolean): PaymentStatus['state'] {
  const attempt = book.attempts.at(-1);
  if (attempt?.state === 'capturing') return 'checking';
  if (isPaid) return 'paid';
  if (isUnderReview(book)) return 'pending';
  if (attempt?.failure) return 'declined';
  return attempt?.state === 'open' && !attempt.closing ? 'open' : 'unpaid';
}

export async function paymentStatus(dependencies: Dependencies, orderId: string): Promise<PaymentStatus> {
  const order = await dependencies.orders(orderRoutes.snapshot, { params: { orderId } });
  const { payments: rate } = await dependencies.settings();
  const book = await viewBook(dependencies, orderId);
  const { held, outstanding } = balance(order, book);
  const attempt = book.attempts.at(-1);
  const charges = availableMethods(dependencies, rate).flatMap((method) => {
    const charge = chargeFor(dependencies, method, dueNow(order, balance(order, book)), rate);
    return charge ? [[method, toCharge(charge)] as const] : [];
  });
  return {
    orderId,
    state: stateOf(book, outstanding === 0 && (held > 0 || order.wasPaid)),
    method: attempt?.method ?? null,
    amountDue: toRon(outstanding),
    charges: Object.fromEntries(charges),
  };
}

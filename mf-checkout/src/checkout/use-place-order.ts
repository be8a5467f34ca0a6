import type { Quote } from '@rigshop/contracts/orders';
import { providerOf } from '@rigshop/contracts/payment-providers';
import {
  showToast,
  toCartLines,
  useCart,
  useNavigate,
  useSettings,
  useTranslation,
} from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { isUnanswered } from '@rigshop/ui/send-failure';
import { useMutation, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import type { UseFormReturn } from 'react-hook-form';
import { handOver } from '../booking/saved-booking';
import { sendOnce } from '../forms/send-once';
import { markRefused } from '../forms/use-field';
import { goesStraightToProvider, paymentPath } from '../payment/methods';
import { useStartPayment } from '../payment/start-payment';
import { fieldOf, toBuyer, toOrderRequest, type CheckoutForm } from './checkout-form';
import { savedCheckout } from './saved-checkout';

/** Places the order and takes its buyer on to pay. It is pending until the next page is there. */
export function usePlaceOrder(
  form: UseFormReturn<CheckoutForm>,
  quote: UseQueryResult<Quote>,
): UseMutationResult<unknown, Error, CheckoutForm> {
  const { t } = useTranslation('checkout');
  const { items, setQuantity } = useCart();
  const { payments } = useSettings();
  const navigate = useNavigate();
  const startPayment = useStartPayment();

  return useMutation({
    // The total and the wait on the screen go along, so the buyer never gets others.
    mutationFn: (values) =>
      sendOnce(
        'order',
        {
          ...toOrderRequest(values, toCartLines(items)),
          expectedTotal: quote.data?.total,
          expectedWaitDays: quote.data?.waitDays,
        },
        (body) => api('POST /orders', { body }),
      ),
    async onSuccess({ reply: { order }, request, wasEarlier }, values) {
      savedCheckout.forget();
      if (wasEarlier) showToast(t('summary.alreadyPlaced'));
      if (request.cartItems.some(({ type }) => type === 'service')) handOver(order.id, toBuyer(values));
      // Services stay in the cart until they are booked.
      if (JSON.stringify(request.cartItems) === JSON.stringify(toCartLines(items)))
        for (const item of items.filter(({ type }) => type === 'product')) setQuantity(item, 0);

      const { id: orderId, paymentMethod: method, amountDue } = order;
      await navigate(amountDue > 0 ? paymentPath(orderId, method) : `/order-confirmation/${orderId}`, {
        replace: true,
      });
      if (amountDue > 0 && !wasEarlier && goesStraightToProvider(method, payments)) {
        const expectedCharge =
          providerOf(method).currency === 'EUR' ? (quote.data?.totalInEuro ?? 0) : amountDue;
        startPayment({ orderId, method, expectedCharge });
      }
    },
    async onError(error) {
      // With no clear refusal the order may exist, so nothing changes and the same request can be sent again.
      if (isUnanswered(error)) return;
      markRefused(form, error, fieldOf);
      await quote.refetch();
    },
  });
}

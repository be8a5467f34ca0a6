import { paymentEvents } from '@rigshop/contracts/payments';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import { changeOrder } from './change-order';
import { receivePayment } from './changes';

export const paymentSubscription: Subscription = {
  source: 'payments',
  topic: 'payment',
  handlers: [
    on(paymentEvents.received, async (sql, payment) => {
      await changeOrder(sql, payment.orderId, receivePayment(payment), null);
    }),
  ],
};

import type { FulfilmentState, Order, OrderItem, PaymentState } from '@rigshop/contracts/orders';
import { goesByCourier, isVoid } from '@rigshop/contracts/order-rules';
import { lei } from '@rigshop/money';
import type { ReactNode } from 'react';
import { Badge, type Tone } from './feedback';
import { Facts } from './layout';
import { paymentMethodName, useOrderText, type OrderText } from './order-texts';
import styles from './order.module.css';
import { ProductImage } from './product-image';

const PAYMENT_TONES: Record<PaymentState, Tone> = {
  unpaid: 'warning',
  failed: 'danger',
  claimed: 'info',
  pending: 'info',
  partly_paid: 'warning',
  paid: 'success',
  partly_refunded: 'info',
  refunded: 'neutral',
};

const FULFILMENT_TONES: Record<FulfilmentState, Tone> = {
  open: 'neutral',
  confirmed: 'info',
  refused: 'danger',
  lost: 'danger',
  ready_for_pickup: 'info',
  shipped: 'info',
  picked_up: 'success',
  delivered: 'success',
  cancelled: 'danger',
};

type States = Pick<
  Order,
  | 'total'
  | 'paymentState'
  | 'fulfilmentState'
  | 'cancelReason'
  | 'amountPaid'
  | 'withdrawnUnpaid'
  | 'partlyShipped'
  | 'awaitsGoods'
>;

function fulfilmentName(
  t: OrderText,
  { fulfilmentState, cancelReason, withdrawnUnpaid, partlyShipped, awaitsGoods }: States,
): string {
  if (withdrawnUnpaid) return t('withdrawn');
  if (partlyShipped) return t('partlyShipped');
  if (awaitsGoods) return t('awaitsGoods');
  if (fulfilmentState === 'cancelled' && cancelReason === 'expired') return t('expired');
  return t(`fulfilment.${fulfilmentState}`);
}

export function PaymentBadge({ state }: { state: PaymentState }): ReactNode {
  return <Badge tone={PAYMENT_TONES[state]}>{useOrderText()(`payment.${state}`)}</Badge>;
}

export function OrderStates({ order, children }: { order: States; children?: ReactNode }): ReactNode {
  const t = useOrderText();
  const { paymentState, fulfilmentState, withdrawnUnpaid } = order;
  const nothingToPay = (isVoid(order) || withdrawnUnpaid || order.total === 0) && order.amountPaid === 0;
  return (
    <span className={styles.states}>
      {!nothingToPay && <PaymentBadge state={paymentState} />}
      <Badge tone={withdrawnUnpaid ? 'danger' : FULFILMENT_TONES[fulfilmentState]}>
        {fulfilmentName(t, order)}
      </Badge>
      {children}
    </span>
  );
}

type Line = Pick<
  OrderItem,
  'type' | 'name' | 'imageUrl' | 'price' | 'quantity' | 'total' | 'reverseCharge'
> & {
  note?: ReactNode;
};

/** The lines and the totals of an order, or of the quote before it. */
export function OrderSummary({
  lines,
  totals,
}: {
  lines: Line[];
  totals: Pick<Order, 'subtotal' | 'discount' | 'couponCode' | 'reverseChargedVat' | 'deliveryFee' | 'total'>;
}): ReactNode {
  const t = useOrderText();
  return (
    <>
      <ul className={styles.lines}>
        {lines.map((line, position) => (
          <li key={position}>
            <ProductImage src={line.imageUrl} />
            <div>
              <p>{line.name}</p>
              <p className={styles.quantity}>
                {line.type === 'service' ? t('scheduled') : `${line.quantity} × ${lei(line.price)}`}
                {line.reverseCharge && ` · ${t('reverseCharge')}`}
              </p>
              {line.note}
            </div>
            {line.type !== 'service' && <p>{lei(line.total)}</p>}
          </li>
        ))}
      </ul>
      <Facts
        rows={[
          [t('subtotal'), lei(totals.subtotal)],
          [`${t('coupon')} ${totals.couponCode}`, totals.discount > 0 && `−${lei(totals.discount)}`],
          [t('reverseChargedVat'), totals.reverseChargedVat > 0 && `−${lei(totals.reverseChargedVat)}`],
          [t('delivery'), totals.deliveryFee > 0 ? lei(totals.deliveryFee) : t('free')],
        ]}
        total={[t('total'), lei(totals.total)]}
      />
    </>
  );
}

export function OrderDetails({ order }: { order: Omit<Order, 'status'> }): ReactNode {
  const t = useOrderText();
  const parcel = [order.courier, order.trackingNumber].filter(Boolean).join(' ') || t('notAvailable');
  const tracking = order.trackingUrl ? (
    <a href={order.trackingUrl} target="_blank" rel="noreferrer">
      {parcel}
    </a>
  ) : (
    parcel
  );
  return (
    <Facts
      rows={[
        [t('name'), order.fullName],
        [t('company'), order.company && `${order.company.name}, ${order.company.cui}`],
        [t('email'), order.contactEmail],
        [t('phone'), order.contactPhone],
        [t('paymentMethod'), order.total > 0 && paymentMethodName(t, order)],
        [
          t('delivery'),
          order.kind === 'product' && t(`handover.${order.express ? 'express' : order.deliveryMethod}`),
        ],
        [t('locker'), order.locker?.name],
        [t('shippingAddress'), order.shippingAddress],
        [t('tracking'), goesByCourier(order) && tracking],
        [t('billingAddress'), order.billingAddress],
        [t('notes'), order.notes],
      ]}
    />
  );
}

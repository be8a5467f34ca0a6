import type { FulfilmentState, Order, OrderItem, PaymentState } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/standing';
import { lei } from '@rigshop/money';
import type { ReactNode } from 'react';
import { Badge, type Tone } from './feedback';
import { Facts } from './layout';
import { paymentMethodName, useOrderTexts, type OrderTexts } from './order-texts';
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
  'total' | 'paymentState' | 'fulfilmentState' | 'cancelReason' | 'amountPaid' | 'withdrawnUnpaid'
>;

function fulfilmentName(
  texts: OrderTexts,
  { fulfilmentState, cancelReason, withdrawnUnpaid }: States,
): string {
  if (withdrawnUnpaid) return texts.withdrawn;
  if (fulfilmentState === 'cancelled' && cancelReason === 'expired') return texts.expired;
  return texts.fulfilment[fulfilmentState];
}

export function PaymentBadge({ state }: { state: PaymentState }): ReactNode {
  return <Badge tone={PAYMENT_TONES[state]}>{useOrderTexts().payment[state]}</Badge>;
}

export function OrderStates({ order, children }: { order: States; children?: ReactNode }): ReactNode {
  const texts = useOrderTexts();
  const { paymentState, fulfilmentState, withdrawnUnpaid } = order;
  const nothingToPay = (isVoid(order) || withdrawnUnpaid || order.total === 0) && order.amountPaid === 0;
  return (
    <span className={styles.states}>
      {!nothingToPay && <PaymentBadge state={paymentState} />}
      <Badge tone={withdrawnUnpaid ? 'danger' : FULFILMENT_TONES[fulfilmentState]}>
        {fulfilmentName(texts, order)}
      </Badge>
      {children}
    </span>
  );
}

type Line = Pick<OrderItem, 'type' | 'name' | 'imageUrl' | 'price' | 'quantity' | 'total'> & {
  note?: ReactNode;
};

/** The lines and the totals of an order, or of the quote before it. */
export function OrderSummary({
  lines,
  totals,
}: {
  lines: Line[];
  totals: Pick<Order, 'subtotal' | 'discount' | 'couponCode' | 'deliveryFee' | 'total'>;
}): ReactNode {
  const texts = useOrderTexts();
  return (
    <>
      <ul className={styles.lines}>
        {lines.map((line, position) => (
          <li key={position}>
            <ProductImage src={line.imageUrl} />
            <div>
              <p>{line.name}</p>
              <p className={styles.quantity}>
                {line.type === 'service' ? texts.scheduled : `${line.quantity} × ${lei(line.price)}`}
              </p>
              {line.note}
            </div>
            {line.type === 'product' && <p>{lei(line.total)}</p>}
          </li>
        ))}
      </ul>
      <Facts
        rows={[
          [texts.subtotal, lei(totals.subtotal)],
          [`${texts.coupon} ${totals.couponCode}`, totals.discount > 0 && `−${lei(totals.discount)}`],
          [texts.delivery, totals.deliveryFee > 0 ? lei(totals.deliveryFee) : texts.free],
        ]}
        total={[texts.total, lei(totals.total)]}
      />
    </>
  );
}

export function OrderDetails({ order }: { order: Omit<Order, 'status'> }): ReactNode {
  const texts = useOrderTexts();
  const parcel = [order.courier, order.trackingNumber].filter(Boolean).join(' ') || texts.notAvailable;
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
        [texts.name, order.fullName],
        [texts.company, order.company && `${order.company.name}, ${order.company.cui}`],
        [texts.email, order.contactEmail],
        [texts.phone, order.contactPhone],
        [texts.paymentMethod, order.total > 0 && paymentMethodName(texts, order)],
        [
          texts.delivery,
          order.kind === 'product' && texts.handover[order.express ? 'express' : order.deliveryMethod],
        ],
        [texts.shippingAddress, order.shippingAddress],
        [texts.tracking, order.deliveryMethod === 'delivery' && tracking],
        [texts.billingAddress, order.billingAddress],
        [texts.notes, order.notes],
      ]}
    />
  );
}

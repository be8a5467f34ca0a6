import type { FulfilmentState, Order, OrderItem, PaymentState } from '@rigshop/contracts/orders';
import type { ReactNode } from 'react';
import { Badge, type Tone } from './feedback';
import { Facts } from './layout';
import { lei } from './lei';
import { paymentMethodName, useOrderTexts } from './order-texts';
import styles from './order.module.css';
import { ProductImage } from './product-image';

const PAYMENT_TONES: Record<PaymentState, Tone> = {
  unpaid: 'warning',
  claimed: 'info',
  partly_paid: 'warning',
  paid: 'success',
};

const FULFILMENT_TONES: Record<FulfilmentState, Tone> = {
  open: 'neutral',
  ready_for_pickup: 'info',
  shipped: 'info',
  picked_up: 'success',
  delivered: 'success',
  cancelled: 'danger',
};

export function OrderStates({ order: { paymentState, fulfilmentState } }: { order: Order }): ReactNode {
  const texts = useOrderTexts();
  const nothingToPay = fulfilmentState === 'cancelled' && paymentState === 'unpaid';
  return (
    <span className={styles.states}>
      {!nothingToPay && <Badge tone={PAYMENT_TONES[paymentState]}>{texts.payment[paymentState]}</Badge>}
      <Badge tone={FULFILMENT_TONES[fulfilmentState]}>{texts.fulfilment[fulfilmentState]}</Badge>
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
  totals: Pick<Order, 'subtotal' | 'deliveryFee' | 'total'>;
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
          [texts.delivery, totals.deliveryFee > 0 ? lei(totals.deliveryFee) : texts.free],
        ]}
        total={[texts.total, lei(totals.total)]}
      />
    </>
  );
}

export function OrderDetails({ order }: { order: Order }): ReactNode {
  const texts = useOrderTexts();
  const tracking = [order.courier, order.trackingNumber].filter(Boolean).join(' ') || texts.notAvailable;
  return (
    <Facts
      rows={[
        [texts.name, order.fullName],
        [texts.company, order.company && `${order.company.name}, ${order.company.cui}`],
        [texts.email, order.contactEmail],
        [texts.phone, order.contactPhone],
        [texts.paymentMethod, paymentMethodName(texts, order)],
        [texts.delivery, texts.handover[order.deliveryMethod]],
        [texts.shippingAddress, order.shippingAddress],
        [texts.tracking, order.deliveryMethod === 'delivery' && tracking],
        [texts.billingAddress, order.billingAddress],
        [texts.notes, order.notes],
      ]}
    />
  );
}

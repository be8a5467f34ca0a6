import type { CostKind, OrderMargin } from '@rigshop/contracts/payments';
import { hasLeft } from '@rigshop/contracts/order-rules';
import { isOnline } from '@rigshop/contracts/payment-providers';
import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { hasCode } from '@rigshop/ui/failure';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { Amount } from '../lists/figures';
import { ReadState } from '../lists/read-state';
import styles from '../lists/rows.module.css';
import type { OrderWork } from '../orders/order-work';
import { useMay } from '../session/use-session';
import { percentOfSales } from './margin-note';
import { useProfitText } from './texts';

function Line({ line }: { line: OrderMargin['lines'][number] }): ReactNode {
  const t = useProfitText();
  const { type, name, units, net, goodsCost, warrantyCost, unitsWrittenOff } = line;
  return (
    <li>
      <div>
        <p>{type === 'product' ? `${units} × ${name}` : name}</p>
        <Hint>{t('panel.line', { net: lei(net) })}</Hint>
        {!!warrantyCost && <Hint>{t('panel.warranty', { amount: lei(warrantyCost) })}</Hint>}
        {unitsWrittenOff > 0 && <Hint>{t('panel.writtenOff', { count: unitsWrittenOff })}</Hint>}
      </div>
      <p>
        {t('panel.cost')}: <Amount of={goodsCost} />
      </p>
    </li>
  );
}

function Figures({ of }: { of: OrderMargin }): ReactNode {
  const t = useProfitText();
  const { t: admin } = useTranslation('admin');
  const { net, delivery, goodsCost, margin, lines, feeLines, isPartial } = of;
  const fees = feeLines.map(({ kind, payee, amount }): [string, string] => [
    [admin(`costs.${kind}`), payee].filter(Boolean).join(' · '),
    lei(amount),
  ]);
  const share = margin !== null && net > 0 ? ` (${percentOfSales(margin, net)})` : '';
  return (
    <>
      <ul className={styles.rows}>
        {lines.map((line) => (
          <Line key={line.type + line.id} line={line} />
        ))}
      </ul>
      <Facts
        rows={[
          [t('net'), lei(net)],
          [t('panel.delivery'), delivery !== 0 && lei(delivery)],
          [t('goodsCost'), <Amount key="cost" of={goodsCost} />],
          ...fees,
        ]}
        total={[t('margin') + share, <Amount key="margin" of={margin} />]}
      />
      {isPartial && <Hint>{t('panel.partial')}</Hint>}
      {goodsCost === null && <Hint>{t('panel.unknown')}</Hint>}
    </>
  );
}

/** A fee that the shop was never told would otherwise pass for none. */
function UnknownFees({ order, of: { feeLines } }: Pick<OrderWork, 'order'> & { of: OrderMargin }): ReactNode {
  const t = useProfitText();
  const { data: payments = [] } = useRead(
    api('GET /admin/orders/:orderId/payments', { params: { orderId: order.id } }),
    { follows: [order.paymentSequence] },
  );
  const lacks = (fee: CostKind): boolean => !feeLines.some(({ kind }) => kind === fee);
  const byCard = payments.some(
    ({ kind, method }) => kind === 'receipt' && (method === 'card' || isOnline(method)),
  );
  return (
    <>
      {byCard && lacks('provider_fee') && <Hint>{t('panel.noCardFee')}</Hint>}
      {order.shipmentCount > 0 && order.deliveryMethod !== 'pickup' && lacks('parcel') && (
        <Hint>{t('panel.noParcelFee')}</Hint>
      )}
    </>
  );
}

/** For the owner, once goods have left. An order that was called off has a margin when fees were spent on it. */
export function MarginPanel({ work: { order, items } }: { work: OrderWork }): ReactNode {
  const t = useProfitText();
  const params = { orderId: order.id };
  const mayRead = useMay()('GET /admin/margins/:orderId');
  const isCalledOff = order.fulfilmentState === 'cancelled' && order.amountPaid > 0;
  const costs = useRead(api('GET /admin/payments/:orderId/costs', { params }), {
    enabled: mayRead && isCalledOff,
  });
  const hasMargin = hasLeft(order) || order.shipmentCount > 0 || (isCalledOff && !!costs.data?.length);
  const query = useRead(api('GET /admin/margins/:orderId', { params }), {
    enabled: mayRead && hasMargin,
    follows: [
      order.fulfilmentState,
      order.shipmentCount,
      order.paymentSequence,
      items.map(({ restocked }) => restocked),
    ],
  });
  if (!mayRead || !hasMargin || hasCode(query.error, 'no_margin_yet')) return null;
  return (
    <Panel title={t('panel.title')}>
      <ReadState query={query} />
      {query.data && <Figures of={query.data} />}
      {query.data && <UnknownFees order={order} of={query.data} />}
    </Panel>
  );
}

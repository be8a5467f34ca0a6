import type { PreviewedPrice } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { Link } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import styles from './pricing.module.css';
import { shownPercent } from './rule-values';
import { usePricingText } from './use-pricing-text';

const TONES = { below_cost: 'danger', jump: 'warning', typed: 'info' } as const;

export function Margin({ amount, percent }: { amount: number; percent: number }): ReactNode {
  return (
    <span className={styles.figure} data-loss={amount < 0}>
      {`${lei(amount)} (${shownPercent(percent)})`}
    </span>
  );
}

/** With `decision`, it has a cell for that before the price. */
export function PriceRow({ move, decision }: { move: PreviewedPrice; decision?: ReactNode }): ReactNode {
  const t = usePricingText();
  const { productId, name, sku, priceBefore, price, cost, margin, marginPercent, reason } = move;
  const step = Math.round(((price - priceBefore) * 1000) / priceBefore) / 10;
  return (
    <tr>
      <th scope="row">
        {/* Leaving a preview would lose the rule that is being typed. */}
        {decision ? <Link to={`/admin/products/${productId}`}>{name}</Link> : <strong>{name}</strong>}
        {sku && <Hint>{sku}</Hint>}
      </th>
      <td className={styles.named} data-name={t('margin')}>
        <Margin amount={margin} percent={marginPercent} />
        <Hint>{t('costOf', { amount: lei(cost) })}</Hint>
      </td>
      <td>{reason && <Badge tone={TONES[reason]}>{t(`reasons.${reason}`)}</Badge>}</td>
      {decision && (
        <td>
          <div className={styles.decision}>{decision}</div>
        </td>
      )}
      <td>
        {lei(price)}
        <Hint>{t('was', { amount: lei(priceBefore) })}</Hint>
        <Hint>{`${step > 0 ? '+' : ''}${shownPercent(step)}`}</Hint>
      </td>
    </tr>
  );
}

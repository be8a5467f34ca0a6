import type { Product } from '@rigshop/contracts/catalog';
import { formatEuro, lei, toBani } from '@rigshop/money';
import { useSettings, useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import styles from './price.module.css';

const TONES = { in_stock: 'success', few_left: 'warning', sold_out: 'neutral', supplier: 'info' } as const;

export function availabilityOf({ availability, supplierDays }: Product): keyof typeof TONES {
  return supplierDays ? 'supplier' : availability;
}

export function Availability({ product }: { product: Product }): ReactNode {
  const { t } = useTranslation('storefront');
  const availability = availabilityOf(product);
  return <Badge tone={TONES[availability]}>{t(`availability.${availability}`)}</Badge>;
}

export function InEuro({ ron }: { ron: number }): ReactNode {
  const { eurPerRon } = useSettings().payments;
  return <span>{`~${formatEuro(toBani(ron), eurPerRon)}`}</span>;
}

export function Amount({ ron }: { ron: number }): ReactNode {
  return (
    <>
      <strong>{lei(ron)}</strong>
      <InEuro ron={ron} />
    </>
  );
}

/** The law asks that a discount comes with the price that it is measured from. */
export function Price({ product: { price, discount, previousPrice } }: { product: Product }): ReactNode {
  const { t } = useTranslation('storefront');
  const reduced = discount > 0 && previousPrice !== null;
  return (
    <div className={styles.offer}>
      <p className={styles.price}>
        <Amount ron={price} />
      </p>
      {reduced && <Hint>{t('product.previousPrice', { price: lei(previousPrice) })}</Hint>}
    </div>
  );
}

import type { Offer } from '@rigshop/contracts/catalog';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { formatFigure, inCurrency } from '../../received/amounts';
import { useOfferText } from './texts';

export function SupplierStock({ stock }: Pick<Offer, 'stock'>): ReactNode {
  const t = useOfferText();
  if (stock === null) return t('stock.unknown');
  return stock === 0 ? t('stock.none') : t('stock.some', { units: formatFigure(stock) });
}

export function OfferState({ state }: Pick<Offer, 'state'>): ReactNode {
  const t = useOfferText();
  return (
    state !== 'fresh' && (
      <Badge tone={state === 'stale' ? 'warning' : 'neutral'}>{t(`states.${state}`)}</Badge>
    )
  );
}

export function OfferCost({ offer: { cost, currency, unitCost } }: { offer: Offer }): ReactNode {
  return (
    <>
      <strong>{inCurrency(cost, currency)}</strong>
      {currency !== 'RON' && <Hint>{inCurrency(unitCost, 'RON')}</Hint>}
    </>
  );
}

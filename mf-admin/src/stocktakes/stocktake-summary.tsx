import type { Stocktake } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { Link } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { Fragment, type ComponentProps, type ReactNode } from 'react';
import { Tiles } from '../lists/figures';
import { ReadState } from '../lists/read-state';
import { useMay } from '../session/use-session';
import { useStocktakeText } from './texts';

export function StocktakeSummary({ stocktake }: { stocktake: Stocktake }): ReactNode {
  const t = useStocktakeText();
  const { id, number, counted, differences, uncounted, toRecount, orders } = stocktake;
  const value = useRead(api('GET /admin/stocktakes/:id/value', { params: { id } }), {
    enabled: useMay()('GET /admin/stocktakes/:id/value'),
    refetchInterval: number === null && 10_000,
  });
  const tiles: ComponentProps<typeof Tiles>['tiles'] = [
    [t('counted'), counted],
    [t('differences'), differences],
  ];
  if (number === null) tiles.push([t('uncounted'), uncounted]);
  if (value.data)
    tiles.push([t('surplus'), lei(value.data.surplus)], [t('shortage'), lei(value.data.shortage)]);
  return (
    <>
      <Tiles tiles={tiles} />
      <ReadState query={value} />
      {!!value.data?.unknown && <Hint>{t('unvalued', { count: value.data.unknown })}</Hint>}
      {toRecount > 0 && (
        <Notice tone="warning">
          {t('toRecount', { count: toRecount })} <Link to="?show=recount">{t('see')}</Link>
        </Notice>
      )}
      {orders.length > 0 && (
        <Notice tone="warning">
          {t('orders')}
          {orders.map((order) => (
            <Fragment key={order}>
              {' '}
              <Link to={`/admin/orders/${order}`}>#{order}</Link>
            </Fragment>
          ))}
        </Notice>
      )}
    </>
  );
}

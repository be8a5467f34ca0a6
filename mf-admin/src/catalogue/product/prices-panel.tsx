import type { AdminProduct, PastPrice } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, readPage, type Call } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { queryOf } from '@rigshop/ui/queries';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ChangeButton } from '../../forms/change-button';
import { ReadState } from '../../lists/read-state';

const PAGE_SIZE = 10;

export function PricesPanel({
  product: { id, previousPrice, discount },
}: {
  product: AdminProduct;
}): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const hide = api('PATCH /admin/products/:id', { params: { id }, body: { previousPrice: null } });
  const call = (offset: number): Call<PastPrice[]> =>
    api('GET /admin/products/:id/prices', { params: { id }, query: { limit: PAGE_SIZE, offset } });
  const query = useInfiniteQuery({
    queryKey: queryOf(call(0)).queryKey,
    queryFn: ({ pageParam }) => readPage(call(pageParam)),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _pages, offset) => (offset + PAGE_SIZE < total ? offset + PAGE_SIZE : null),
  });
  const { data, hasNextPage, fetchNextPage } = query;
  const prices = data?.pages.flatMap(({ rows }) => rows);
  return (
    <Panel title={t('product.prices')}>
      <ReadState query={query} />
      {prices && (
        <Facts rows={prices.map(({ since, price }) => [formatDateTime(since, language), lei(price)])} />
      )}
      {previousPrice !== null && (
        <Hint>{t('product.reduced', { percent: discount, from: lei(previousPrice) })}</Hint>
      )}
      {(hasNextPage || previousPrice !== null) && (
        <Actions>
          {hasNextPage && (
            <Button look="small" onClick={() => void fetchNextPage()}>
              {t('more')}
            </Button>
          )}
          {previousPrice !== null && (
            <ChangeButton call={hide} done={t('saved')}>
              {t('product.hideReduction')}
            </ChangeButton>
          )}
        </Actions>
      )}
    </Panel>
  );
}

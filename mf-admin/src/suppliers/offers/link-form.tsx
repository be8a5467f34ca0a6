import type { Offer } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Hint, Stack } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { ChangeButton } from '../../forms/change-button';
import { Finder } from '../../forms/finder';
import { inCurrency } from '../../received/amounts';
import { useOfferText } from './texts';

export function linkCall({ id }: Offer, productId: number | null): Call<void> {
  return api('PUT /admin/offers/:id/product', { params: { id }, body: { productId } });
}

export function LinkForm({ offer, onDone }: { offer: Offer; onDone: () => void }): ReactNode {
  const t = useOfferText();
  const link = useChange((productId: number) => linkCall(offer, productId), t('linked'), onDone);
  const { name, code, gtin, makerCode, unitCost, productName } = offer;
  return (
    <fieldset disabled={link.isPending}>
      <Stack>
        <div>
          <strong>{name}</strong>
          <Hint>
            {[...new Set([code, gtin, makerCode, inCurrency(unitCost, 'RON')])].filter(Boolean).join(' · ')}
          </Hint>
        </div>
        <Finder
          label={t('find')}
          none={t('notFound')}
          toCall={(search) => api('GET /admin/products', { query: search })}
          describe={(product) => [
            product.name,
            [product.sku, lei(product.price)].filter(Boolean).join(' · '),
          ]}
          onChoose={({ id }) => link.mutate(id)}
        />
        <Failure error={link.error} />
        {productName && (
          <Actions>
            <ChangeButton call={linkCall(offer, null)} done={t('unlinked')} onDone={onDone}>
              {t('unlink', { name: productName })}
            </ChangeButton>
          </Actions>
        )}
      </Stack>
    </fieldset>
  );
}

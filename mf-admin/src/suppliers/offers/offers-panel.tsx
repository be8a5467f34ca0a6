import type { Offer } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../forms/confirm-button';
import { PagedRows } from '../../lists/paged-rows';
import styles from '../suppliers.module.css';
import { useText } from '../texts';
import { linkCall } from './link-form';
import { OfferForm } from './offer-form';
import { OfferCost, OfferState, SupplierStock } from './offer-terms';
import { useOfferText } from './texts';

function OfferItem({ offer }: { offer: Offer }): ReactNode {
  const [t, supplierText, language] = [useOfferText(), useText(), useLanguage()];
  const { supplierId, supplierName: name, code, byHand, seenAt } = offer;
  return (
    <li>
      <div>
        <Link to={`/admin/suppliers/${supplierId}?search=${encodeURIComponent(code)}`}>{name}</Link>{' '}
        <OfferState state={offer.state} />
        <Hint>
          <SupplierStock stock={offer.stock} /> · {supplierText('days', { count: offer.leadDays })}
        </Hint>
        <Hint>{`${byHand ? t('byHand') : code} · ${formatDateTime(seenAt, language)}`}</Hint>
      </div>
      <div className={styles.cost}>
        <OfferCost offer={offer} />
        <ConfirmButton
          label={t('remove')}
          name={`${t('remove')}: ${name}`}
          submit={t('remove')}
          call={linkCall(offer, null)}
          done={t('unlinked')}
        >
          {t('removeText', { name })}
        </ConfirmButton>
      </div>
    </li>
  );
}

export default function OffersPanel({ productId }: { productId: number }): ReactNode {
  const t = useOfferText();
  return (
    <Panel title={t('ofProduct')}>
      <PagedRows
        toCall={(query) => api('GET /admin/products/:id/offers', { params: { id: productId }, query })}
        row={(offer) => <OfferItem key={offer.id} offer={offer} />}
        empty={<Hint>{t('noneForProduct')}</Hint>}
      />
      <Actions>
        <DialogButton look="small" label={t('set')}>
          {(close) => <OfferForm productId={productId} onDone={close} />}
        </DialogButton>
      </Actions>
    </Panel>
  );
}

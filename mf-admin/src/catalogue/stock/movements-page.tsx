import type { Movement } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Empty } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { AddressFilter, ListPage } from '../../lists/list-page';
import styles from '../catalogue.module.css';
import { DeliveryForm } from './delivery-form';

/** An order's units leave the free stock when they are reserved, so their dispatch changes only the reserved ones. */
function changeOf({ stockChange, reservedChange, soldChange, cause }: Movement): string {
  if (cause === 'consumed') return `(${soldChange})`;
  const units = stockChange || -reservedChange - soldChange;
  return units > 0 ? `+${units}` : String(units).replace('-', '−');
}

function MovementRow({ movement }: { movement: Movement }): ReactNode {
  const { t } = useTranslation('admin');
  const { productId, name, at, cause, stock, orderId, staffEmail, note } = movement;
  return (
    <tr>
      <th scope="row">
        <Link to={`/admin/products/${productId}`}>{name}</Link>
      </th>
      <td>
        {t(`stock.causes.${cause}`)}
        {orderId && (
          <span className={styles.ownLink}>
            {' '}
            <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link>
          </span>
        )}
        {note && <Hint>{note}</Hint>}
      </td>
      <td>
        {formatDateTime(at, useLanguage())}
        {staffEmail && <Hint>{staffEmail}</Hint>}
      </td>
      <td>
        {changeOf(movement)}
        <Hint>{stock === null ? t('products.stock.untracked') : t('stock.left', { count: stock })}</Hint>
      </td>
    </tr>
  );
}

export function MovementsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const productId = useSearchParams()[0].get('productId');
  return (
    <ListPage
      title={t('stock.title')}
      toCall={(query) => api('GET /admin/stock-movements', { query })}
      filters={['productId', 'cause']}
      controls={
        <>
          <AddressFilter
            name="cause"
            label={t('stock.cause')}
            any={t('stock.anyCause')}
            options={t('stock.causes', { returnObjects: true })}
          />
          {productId && <input type="hidden" name="productId" value={productId} />}
        </>
      }
      action={
        <>
          <ButtonLink look="secondary" to={productId ? '/admin/products/stock' : '/admin/products?stock=low'}>
            {productId ? t('stock.allProducts') : t('products.stock.low')}
          </ButtonLink>
          <DialogButton look="primary" label={t('stock.causes.delivery')}>
            {(close) => <DeliveryForm onDone={close} />}
          </DialogButton>
        </>
      }
      columns={[t('products.product'), t('stock.cause'), t('stock.when'), t('stock.change')]}
      row={(movement) => <MovementRow key={movement.id} movement={movement} />}
      empty={<Empty icon="box" title={t('stock.none')} text={t('stock.noneText')} />}
    />
  );
}

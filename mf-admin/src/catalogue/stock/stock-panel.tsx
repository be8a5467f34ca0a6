import type { AdminProduct } from '@rigshop/contracts/catalog';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { TextField } from '@rigshop/ui/fields';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../../forms/change-form';
import { ConfirmButton } from '../../forms/confirm-button';
import { useChangeForm } from '../../forms/use-change-form';
import { IfMay } from '../../session/if-may';
import styles from '../../lists/rows.module.css';
import { MAX_UNITS, useRecording } from './use-recording';

const CAUSES = ['delivery', 'stocktake', 'damage'] as const;

interface FormProps {
  product: AdminProduct;
  onDone: () => void;
}

/** A count is sent as its difference from the shelf as it stood when the form opened, so a sale meanwhile stands. */
function MovementForm({ product, cause, onDone }: FormProps & { cause: (typeof CAUSES)[number] }): ReactNode {
  const { t } = useTranslation('admin');
  const [{ id, stock, reserved }] = useState(product);
  const [least, most] = [cause === 'stocktake' ? reserved : 1, cause === 'damage' ? (stock ?? 0) : MAX_UNITS];
  const changeOf = (units: number): number =>
    ({ delivery: units, damage: -units, stocktake: units - (stock ?? 0) - reserved })[cause];
  const record = useRecording(
    { units: '', note: '' },
    ({ units, note }) => ({ cause, note, lines: [{ id, change: changeOf(Number(units)) }] }),
    onDone,
  );
  const { field, whole } = record;
  return (
    <ChangeForm change={record} submit={t('record')}>
      <TextField label={t(`stock.units.${cause}`)} {...whole('units', least, most)} />
      {cause === 'stocktake' && reserved > 0 && <Hint>{t('stock.shelfHint', { reserved })}</Hint>}
      <TextField
        label={cause === 'delivery' ? t('stock.deliveryNote') : t('stock.note')}
        maxLength={200}
        {...field('note')}
      />
    </ChangeForm>
  );
}

function StartCounting({ product: { id, reserved }, onDone }: FormProps): ReactNode {
  const { t } = useTranslation('admin');
  const toCall = ({ units }: { units: string }): Call =>
    api('PATCH /admin/products/:id', {
      params: { id },
      body: { stock: Math.max(Number(units) - reserved, 0), was: { stock: null, reserved } },
    });
  const save = useChangeForm({ units: '' }, toCall, t('saved'), onDone);
  return (
    <ChangeForm change={save} submit={t('record')}>
      <TextField label={t('stock.units.stocktake')} {...save.whole('units', 0, MAX_UNITS)} />
      {reserved > 0 && <Hint>{t('stock.shelfHint', { reserved })}</Hint>}
    </ChangeForm>
  );
}

export function StockPanel({ product }: { product: AdminProduct }): ReactNode {
  const { t } = useTranslation('admin');
  const { id, stock, reserved, sold } = product;
  const causes = stock === null ? [] : CAUSES.filter((cause) => cause !== 'damage' || stock > 0);

  return (
    <Panel title={t('product.fields.stock')}>
      <Facts
        rows={[
          [t('stock.sold'), String(sold)],
          [t('stock.reserved'), String(reserved)],
        ]}
        total={stock === null ? undefined : [t('stock.free'), String(stock)]}
      />
      {stock === null && <Hint>{t('stock.untracked')}</Hint>}
      <div className={styles.buttons}>
        {causes.map((cause) => (
          <DialogButton
            key={cause}
            look="small"
            label={t(cause === 'damage' ? 'stock.damage' : `stock.causes.${cause}`)}
          >
            {(close) => <MovementForm product={product} cause={cause} onDone={close} />}
          </DialogButton>
        ))}
        <IfMay call="PATCH /admin/products/:id">
          {stock === null ? (
            <DialogButton look="small" label={t('stock.start')}>
              {(close) => <StartCounting product={product} onDone={close} />}
            </DialogButton>
          ) : (
            <ConfirmButton
              isDangerous
              label={t('stock.stop')}
              call={api('PATCH /admin/products/:id', { params: { id }, body: { stock: null } })}
              done={t('saved')}
              submit={t('stock.stop')}
            >
              {t('stock.stopText')}
            </ConfirmButton>
          )}
        </IfMay>
      </div>
      <Hint>
        <Link to={`/admin/products/stock?productId=${id}`}>{t('stock.all')}</Link>
      </Hint>
    </Panel>
  );
}

import type { AdminProduct } from '@rigshop/contracts/catalog';
import { getJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { SearchField, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useFieldArray, useForm } from 'react-hook-form';
import { ChangeForm, isWholeBetween } from '../../forms/change-form';
import { useSettled } from '../../forms/use-settled';
import styles from '../catalogue.module.css';
import { IconButton } from '../icon-button';
import { useRecording } from './use-recording';

const MAX_UNITS = 1_000_000;

interface Values {
  note: string;
  lines: { productId: number; name: string; units: string }[];
}

function ProductFinder({
  except,
  onChoose,
}: {
  except: number[];
  onChoose: (product: AdminProduct) => void;
}): ReactNode {
  const { t } = useTranslation('admin');
  const [typed, setTyped] = useState('');
  const search = useSettled(typed);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['product-search', search, useLanguage()],
    queryFn: () =>
      getJson<AdminProduct[]>(`/api/admin/products?limit=8&search=${encodeURIComponent(search)}`),
    enabled: search.trim() !== '',
    placeholderData: keepPreviousData,
  });
  const found = typed.trim()
    ? data?.filter(({ id, stock }) => stock !== null && !except.includes(id))
    : undefined;

  function choose(product: AdminProduct): void {
    setTyped('');
    onChoose(product);
  }

  return (
    <>
      <SearchField
        label={t('stock.find')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          // Enter takes the best match, and must not send a delivery that is half entered.
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (found?.[0] && typed === search && !isPlaceholderData) choose(found[0]);
        }}
      />
      <Failure error={error} />
      {found?.length === 0 && <Hint>{t('stock.notFound')}</Hint>}
      {!!found?.length && (
        <div className={styles.found}>
          {found.map((product) => (
            <button key={product.id} type="button" onClick={() => choose(product)}>
              {product.name}{' '}
              <span>
                {[product.sku, t('stock.left', { count: product.stock ?? 0 })].filter(Boolean).join(' · ')}
              </span>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** A supplier's parcel: many products, recorded together. */
export function DeliveryForm({ onDone }: { onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, control, formState } = useForm<Values>({
    defaultValues: { note: '', lines: [] },
  });
  const { fields: lines, append, remove } = useFieldArray({ control, name: 'lines' });
  const record = useRecording(onDone);
  const send = (values: Values): void =>
    record.mutate({
      cause: 'delivery',
      note: values.note,
      lines: values.lines.map(({ productId, units }) => ({ id: productId, change: Number(units) })),
    });

  return (
    <ChangeForm
      change={record}
      onSubmit={handleSubmit(send)}
      submit={t('record')}
      disabled={lines.length === 0}
    >
      <TextField label={t('stock.deliveryNote')} maxLength={200} {...register('note')} />
      {lines.map(({ id, name }, at) => (
        <div key={id} className={styles.deliveryLine}>
          <TextField
            label={name}
            inputMode="numeric"
            placeholder={t('stock.units.delivery')}
            error={formState.errors.lines?.[at]?.units && t('wholeBetween', { min: 1, max: MAX_UNITS })}
            {...register(`lines.${at}.units`, { validate: isWholeBetween(1, MAX_UNITS) })}
          />
          <IconButton does="remove" label={`${t('remove')}: ${name}`} onClick={() => remove(at)} />
        </div>
      ))}
      <ProductFinder
        except={lines.map(({ productId }) => productId)}
        onChoose={({ id, name }) =>
          append({ productId: id, name, units: '' }, { focusName: `lines.${lines.length}.units` })
        }
      />
    </ChangeForm>
  );
}

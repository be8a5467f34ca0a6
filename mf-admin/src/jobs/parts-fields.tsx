import type { Product } from '@rigshop/contracts/catalog';
import type { NewQuote } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { getPage, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Badge } from '@rigshop/ui/feedback';
import { SearchField, TextField } from '@rigshop/ui/fields';
import { Icon } from '@rigshop/ui/icon';
import { Hint } from '@rigshop/ui/layout';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import { isWholeBetween } from '../forms/change-form';
import { useSettled } from '../forms/use-settled';
import styles from './jobs.module.css';

const MAX_PARTS = 50;
const MAX_UNITS = 999;
const SHOWN = 6;

export interface TypedPart {
  productId: number;
  name: string;
  price: number;
  quantity: string;
}

export function toParts(parts: TypedPart[]): NewQuote['parts'] {
  return parts.map(({ productId, quantity }) => ({ productId, quantity: Number(quantity) }));
}

export function RemoveLine({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <button type="button" className={styles.remove} aria-label={`${t('remove')}: ${name}`} onClick={onClick}>
      <Icon name="close" size={16} />
    </button>
  );
}

function PartSearch({ onChoose }: { onChoose: (product: Product) => void }): ReactNode {
  const { t } = useTranslation('admin');
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim());
  const { data, error, refetch } = useQuery({
    queryKey: ['parts', search, useLanguage()],
    queryFn: () => getPage<Product>(`/api/products?limit=${SHOWN}&search=${encodeURIComponent(search)}`),
    enabled: search !== '',
    placeholderData: keepPreviousData,
  });
  const found = typed.trim() && search ? data : undefined;

  function choose(product: Product): void {
    onChoose(product);
    setTyped('');
  }
  return (
    <>
      <SearchField
        label={t('parts.search')}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        // A scanner ends with Enter, which must not send the form around this field.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Failure error={error} onRetry={refetch} />
      {found?.total === 0 && <Hint>{t('parts.none')}</Hint>}
      {!!found?.total && (
        <ul className={styles.found}>
          {found.rows.map((product) => (
            <li key={product.id}>
              <button type="button" onClick={() => choose(product)}>
                <span>
                  {product.name} {!product.inStock && <Badge tone="danger">{t('parts.soldOut')}</Badge>}
                </span>
                <strong>{lei(product.price)}</strong>
              </button>
            </li>
          ))}
        </ul>
      )}
      {found && found.total > SHOWN && <Hint>{t('parts.more')}</Hint>}
    </>
  );
}

/** The `parts` of the form around it, found in the catalogue. */
export function PartsFields({ legend }: { legend: string }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, control, getValues, setValue } = useFormContext<{ parts: TypedPart[] }>();
  const { errors } = useFormState({ control });
  const { fields, append, remove } = useFieldArray({ control, name: 'parts' });

  function add({ id, name, price }: Product): void {
    const position = fields.findIndex(({ productId }) => productId === id);
    if (position < 0) return append({ productId: id, name, price, quantity: '1' });
    const path = `parts.${position}.quantity` as const;
    setValue(path, `${(Number(getValues(path)) || 0) + 1}`);
  }
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {fields.map(({ id, name, price }, position) => (
        <div key={id} className={styles.line}>
          <div className={styles.part}>
            {name}
            <Hint>{lei(price)}</Hint>
          </div>
          <TextField
            label={t('units')}
            inputMode="numeric"
            maxLength={3}
            error={errors.parts?.[position]?.quantity && t('wholeBetween', { min: 1, max: MAX_UNITS })}
            {...register(`parts.${position}.quantity`, { validate: isWholeBetween(1, MAX_UNITS) })}
          />
          <RemoveLine name={name} onClick={() => remove(position)} />
        </div>
      ))}
      {fields.length < MAX_PARTS && <PartSearch onChoose={add} />}
    </fieldset>
  );
}

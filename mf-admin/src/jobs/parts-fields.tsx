import type { Product } from '@rigshop/contracts/catalog';
import type { NewQuote } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Badge } from '@rigshop/ui/feedback';
import { TextArea, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { Fragment, type ReactNode } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { Finder } from '../forms/finder';
import { IconButton } from '../forms/icon-button';
import { useFields } from '../forms/use-fields';
import styles from '../forms/forms.module.css';
import { serialsProblem } from '../orders/serials';

const MAX_PARTS = 50;
const MAX_UNITS = 999;

export interface TypedPart {
  productId: number;
  name: string;
  price: number;
  quantity: string;
  serials?: string;
}

export function toParts(parts: TypedPart[]): NewQuote['parts'] {
  return parts.map(({ productId, quantity }) => ({ productId, quantity: Number(quantity) }));
}

/** The `parts` of the form around it, found in the catalogue. */
export function PartsFields({ legend, areFitted }: { legend: string; areFitted?: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useFormContext<{ parts: TypedPart[] }>();
  const { control, getValues, setValue } = form;
  const { field, whole } = useFields(form);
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
        <Fragment key={id}>
          <div className={styles.line}>
            <div className={styles.subject}>
              {name}
              <Hint>{lei(price)}</Hint>
            </div>
            <TextField label={t('units')} {...whole(`parts.${position}.quantity`, 1, MAX_UNITS)} />
            <IconButton does="remove" label={`${t('remove')}: ${name}`} onClick={() => remove(position)} />
          </div>
          {areFitted && (
            <TextArea
              label={t('parts.serials', { name })}
              rows={2}
              spellCheck={false}
              {...field(`parts.${position}.serials`, (typed = '', all) => {
                const problem = serialsProblem(typed, Number(all.parts[position]?.quantity));
                return !problem || t(`serials.${problem}`);
              })}
            />
          )}
        </Fragment>
      ))}
      {fields.length < MAX_PARTS && (
        <Finder
          label={t('parts.search')}
          none={t('parts.none')}
          toCall={(query) => api('GET /products', { query })}
          describe={({ name, inStock, price }) => [
            <>
              {name} {!inStock && <Badge tone="danger">{t('parts.soldOut')}</Badge>}
            </>,
            lei(price),
          ]}
          onChoose={add}
        />
      )}
    </fieldset>
  );
}

import { useTranslation } from '@rigshop/shell-api';
import { api, type BodyOf } from '@rigshop/shell-api/client';
import { TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { ChangeForm } from '../../forms/change-form';
import { Finder } from '../../forms/finder';
import { IconButton } from '../../forms/icon-button';
import styles from '../../forms/forms.module.css';
import { MAX_UNITS, useRecording } from './use-recording';

interface Values {
  note: string;
  lines: { productId: number; name: string; units: string }[];
}

function toDelivery({ note, lines }: Values): BodyOf<'POST /admin/stock-movements'> {
  return {
    cause: 'delivery',
    note,
    lines: lines.map(({ productId, units }) => ({ id: productId, change: Number(units) })),
  };
}

/** A supplier's parcel: many products, recorded together. */
export function DeliveryForm({ onDone }: { onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const record = useRecording<Values>({ note: '', lines: [] }, toDelivery, onDone);
  const { form, field, whole } = record;
  const { fields: lines, append, remove } = useFieldArray({ control: form.control, name: 'lines' });

  return (
    <ChangeForm change={record} submit={t('record')} disabled={lines.length === 0}>
      <TextField label={t('stock.deliveryNote')} maxLength={200} {...field('note')} />
      {lines.map(({ id, name }, at) => (
        <div key={id} className={styles.line}>
          <div className={styles.subject}>{name}</div>
          <TextField
            label={t('units')}
            aria-label={`${t('units')}: ${name}`}
            {...whole(`lines.${at}.units`, 1, MAX_UNITS)}
          />
          <IconButton does="remove" label={`${t('remove')}: ${name}`} onClick={() => remove(at)} />
        </div>
      ))}
      <Finder
        takesEnter
        label={t('stock.find')}
        none={t('stock.notFound')}
        toCall={(query) => api('GET /admin/products', { query })}
        isOffered={({ id, stock }) => stock !== null && !lines.some(({ productId }) => productId === id)}
        describe={({ name, sku, stock }) => [
          name,
          [sku, t('stock.left', { count: stock ?? 0 })].filter(Boolean).join(' · '),
        ]}
        onChoose={({ id, name }) =>
          append({ productId: id, name, units: '' }, { focusName: `lines.${lines.length}.units` })
        }
      />
    </ChangeForm>
  );
}

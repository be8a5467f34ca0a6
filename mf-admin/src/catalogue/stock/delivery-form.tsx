import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { useFieldArray, useForm } from 'react-hook-form';
import { ChangeForm } from '../../forms/change-form';
import { Finder } from '../../forms/finder';
import { IconButton } from '../../forms/icon-button';
import { useFields } from '../../forms/use-fields';
import styles from '../../forms/forms.module.css';
import { useRecording } from './use-recording';

const MAX_UNITS = 1_000_000;

interface Values {
  note: string;
  lines: { productId: number; name: string; units: string }[];
}

/** A supplier's parcel: many products, recorded together. */
export function DeliveryForm({ onDone }: { onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm<Values>({
    defaultValues: { note: '', lines: [] },
  });
  const { field, whole } = useFields(form);
  const { fields: lines, append, remove } = useFieldArray({ control: form.control, name: 'lines' });
  const record = useRecording(onDone);
  const submit = (values: Values): void =>
    record.mutate({
      cause: 'delivery',
      note: values.note,
      lines: values.lines.map(({ productId, units }) => ({ id: productId, change: Number(units) })),
    });

  return (
    <ChangeForm
      change={record}
      onSubmit={form.handleSubmit(submit)}
      submit={t('record')}
      disabled={lines.length === 0}
    >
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

import type { Product } from '@rigshop/contracts/catalog';
import { formatAmount, lei, toBani } from '@rigshop/money';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Badge } from '@rigshop/ui/feedback';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { Finder } from '../../forms/finder';
import forms from '../../forms/forms.module.css';
import { IconButton } from '../../forms/icon-button';
import { isFilled, isWritten, useFields } from '../../forms/use-fields';
import styles from './lines.module.css';
import { useLinesText } from './texts';
import { FREE_LINE, hasPrice, MAX_UNITS, needsReason, type TypedLine } from './typed-lines';

const MAX_LINES = 100;

interface LineProps {
  line: TypedLine;
  position: number;
  onRemove: () => void;
}

function LineFields({ line: { productId, name, listPrice }, position, onRemove }: LineProps): ReactNode {
  const t = useLinesText();
  const form = useFormContext<{ lines: TypedLine[] }>();
  const { field, whole, amount } = useFields(form, 'onLeaving');
  return (
    <fieldset className={styles.line} aria-label={productId === null ? t('free') : name}>
      {listPrice === null ? (
        <div>
          <TextField label={t('name')} {...field(`lines.${position}.name`, isWritten)} maxLength={100} />
          <Checkbox label={t('isWork')} {...form.register(`lines.${position}.isWork`)} />
        </div>
      ) : (
        <div className={styles.product}>
          {name}
          <Hint>{lei(listPrice)}</Hint>
        </div>
      )}
      <TextField label={t('units')} {...whole(`lines.${position}.quantity`, 1, MAX_UNITS)} />
      <TextField
        label={t('price')}
        placeholder={listPrice === null ? undefined : formatAmount(toBani(listPrice))}
        {...amount(`lines.${position}.price`, (price) => hasPrice({ productId, price }))}
      />
      <IconButton does="remove" label={t('remove', { name: name || t('free') })} onClick={onRemove} />
    </fieldset>
  );
}

/** The `lines` of the form around it: products at the catalogue's price or another, and free lines. */
export function LinesEditor({ legend }: { legend: string }): ReactNode {
  const t = useLinesText();
  const { control, getValues, setValue } = useFormContext<{ lines: TypedLine[] }>();
  const { fields, append, remove } = useFieldArray({ control, name: 'lines' });

  function add({ id, name, price }: Product): void {
    const position = fields.findIndex(({ productId }) => productId === id);
    if (position < 0) return append({ ...FREE_LINE, productId: id, name, listPrice: price });
    const path = `lines.${position}.quantity` as const;
    setValue(path, `${(Number(getValues(path)) || 0) + 1}`);
  }
  return (
    <fieldset className={`${forms.group} ${styles.lines}`}>
      <legend>{legend}</legend>
      {fields.map((line, position) => (
        <LineFields key={line.id} line={line} position={position} onRemove={() => remove(position)} />
      ))}
      {fields.length < MAX_LINES && (
        <>
          <Finder
            label={t('search')}
            none={t('none')}
            toCall={(query) => api('GET /products', { query })}
            describe={({ name, inStock, price }) => [
              <>
                {name} {!inStock && <Badge tone="danger">{t('soldOut')}</Badge>}
              </>,
              lei(price),
            ]}
            onChoose={add}
          />
          <Actions>
            <Button look="small" onClick={() => append(FREE_LINE)}>
              {t('addFree')}
            </Button>
          </Actions>
        </>
      )}
    </fieldset>
  );
}

/** The form's `priceReason`, asked for while one of its `lines` needs it. */
export function PriceReasonField(): ReactNode {
  const t = useLinesText();
  const form = useFormContext<{ lines: TypedLine[]; priceReason: string }>();
  const { field } = useFields(form);
  const lines = useWatch({ control: form.control, name: 'lines' });
  if (!lines.some(needsReason)) return null;
  const tied = field('priceReason', (typed, all) => isFilled(typed) || !all.lines.some(needsReason));
  return (
    <>
      <TextField label={t('reason')} {...tied} maxLength={300} />
      <Hint>{t('reasonHint')}</Hint>
    </>
  );
}

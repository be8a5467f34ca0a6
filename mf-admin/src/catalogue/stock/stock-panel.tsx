import type { AdminProduct } from '@rigshop/contracts/catalog';
import { Link } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { TextField } from '@rigshop/ui/fields';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isWholeBetween } from '../../forms/change-form';
import { IfMay } from '../../session/if-may';
import styles from '../catalogue.module.css';
import { useProductChange } from '../product/use-product-change';
import { useTexts } from '../use-texts';
import { useRecording } from './use-recording';

const MAX_UNITS = 1_000_000;
const CAUSES = ['delivery', 'stocktake', 'damage'] as const;

interface FormProps {
  product: AdminProduct;
  onDone: () => void;
}

/** A count is sent as its difference from the shelf as it stood when the form opened, so a sale meanwhile stands. */
function MovementForm({ product, cause, onDone }: FormProps & { cause: (typeof CAUSES)[number] }): ReactNode {
  const { stock: texts } = useTexts();
  const [{ id, stock, reserved }] = useState(product);
  const { register, handleSubmit, formState } = useForm({ defaultValues: { units: '', note: '' } });
  const record = useRecording(onDone);
  const [least, most] = [cause === 'stocktake' ? reserved : 1, cause === 'damage' ? (stock ?? 0) : MAX_UNITS];
  const changeOf = (units: number): number =>
    ({ delivery: units, damage: -units, stocktake: units - (stock ?? 0) - reserved })[cause];
  return (
    <ChangeForm
      change={record}
      onSubmit={handleSubmit(({ units, note }) =>
        record.mutate({ cause, note, lines: [{ id, change: changeOf(Number(units)) }] }),
      )}
      submit={texts.record}
    >
      <TextField
        label={texts.units[cause]}
        inputMode="numeric"
        error={formState.errors.units && texts.between(least, most)}
        {...register('units', { validate: isWholeBetween(least, most) })}
      />
      {cause === 'stocktake' && reserved > 0 && <Hint>{texts.shelfHint(reserved)}</Hint>}
      <TextField
        label={cause === 'delivery' ? texts.deliveryNote : texts.note}
        maxLength={200}
        {...register('note')}
      />
    </ChangeForm>
  );
}

function StartCounting({ product: { id, reserved }, onDone }: FormProps): ReactNode {
  const { stock: texts } = useTexts();
  const { register, handleSubmit, formState } = useForm({ defaultValues: { units: '' } });
  const save = useProductChange(id, onDone);
  return (
    <ChangeForm
      change={save}
      onSubmit={handleSubmit(({ units }) =>
        save.mutate({ stock: Math.max(Number(units) - reserved, 0), was: { stock: null, reserved } }),
      )}
      submit={texts.record}
    >
      <TextField
        label={texts.units.stocktake}
        inputMode="numeric"
        error={formState.errors.units && texts.between(0, MAX_UNITS)}
        {...register('units', { validate: isWholeBetween(0, MAX_UNITS) })}
      />
      {reserved > 0 && <Hint>{texts.shelfHint(reserved)}</Hint>}
    </ChangeForm>
  );
}

function StopCounting({ product, onDone }: FormProps): ReactNode {
  const { stock: texts } = useTexts();
  const save = useProductChange(product.id, onDone);
  return (
    <ChangeForm change={save} onSubmit={() => save.mutate({ stock: null })} submit={texts.stop} look="danger">
      <p>{texts.stopText}</p>
    </ChangeForm>
  );
}

export function StockPanel({ product }: { product: AdminProduct }): ReactNode {
  const { stock: texts, fields } = useTexts();
  const { id, stock, reserved, sold } = product;
  const causes = stock === null ? [] : CAUSES.filter((cause) => cause !== 'damage' || stock > 0);
  const Switch = stock === null ? StartCounting : StopCounting;
  return (
    <Panel title={fields.stock}>
      <Facts
        rows={[
          [texts.sold, String(sold)],
          [texts.reserved, String(reserved)],
        ]}
        total={stock === null ? undefined : [texts.free, String(stock)]}
      />
      {stock === null && <Hint>{texts.untracked}</Hint>}
      <div className={styles.buttons}>
        {causes.map((cause) => (
          <DialogButton key={cause} look="small" label={texts[cause]}>
            {(close) => <MovementForm product={product} cause={cause} onDone={close} />}
          </DialogButton>
        ))}
        <IfMay call="PATCH products/:id">
          <DialogButton
            key={String(stock === null)}
            look="small"
            label={stock === null ? texts.start : texts.stop}
          >
            {(close) => <Switch product={product} onDone={close} />}
          </DialogButton>
        </IfMay>
      </div>
      <Hint>
        <Link to={`/admin/products/stock?productId=${id}`}>{texts.all}</Link>
      </Hint>
    </Panel>
  );
}

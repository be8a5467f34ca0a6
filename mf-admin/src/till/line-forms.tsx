import { formatAmount, lei, parseLei, toBani, toRon } from '@rigshop/money';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { isWritten, useFields } from '../forms/use-fields';
import { useLinesText } from '../orders/lines/texts';
import { MAX_UNITS } from '../orders/lines/typed-lines';
import { useTillText } from './texts';
import { TillForm } from './till-form';
import { act, changeTill, type Till } from './till-store';

export interface FormProps {
  till: Till;
  onDone: () => void;
}

const ronIn = (typed: string): number => toRon(parseLei(typed) ?? 0);

export function QuantityForm({ till: { basket }, onDone }: FormProps): ReactNode {
  const t = useTillText();
  const line = basket.lines[basket.selected];
  const form = useForm({ defaultValues: { quantity: String(line?.quantity ?? 1) } });
  const { whole } = useFields(form);
  const submit = form.handleSubmit(({ quantity }) => {
    act({ kind: 'quantity', quantity: Number(quantity) });
    onDone();
  });
  return (
    <TillForm submit={t('apply')} onSubmit={submit}>
      <Hint>{line?.name}</Hint>
      <TextField label={useLinesText()('units')} {...whole('quantity', 1, MAX_UNITS)} />
    </TillForm>
  );
}

export function PriceForm({ till: { basket, priceReason }, onDone }: FormProps): ReactNode {
  const t = useTillText();
  const label = useLinesText();
  const line = basket.lines[basket.selected];
  const form = useForm({
    defaultValues: { price: line ? formatAmount(toBani(line.price)) : '', priceReason },
  });
  const { amount, field } = useFields(form);
  const submit = form.handleSubmit((typed) => {
    changeTill({ priceReason: typed.priceReason });
    act({ kind: 'price', price: ronIn(typed.price) });
    onDone();
  });
  return (
    <TillForm submit={t('apply')} onSubmit={submit}>
      <Hint>
        {line?.product ? t('listed', { name: line.name, price: lei(line.product.price) }) : line?.name}
      </Hint>
      <TextField label={label('price')} {...amount('price')} />
      <TextField
        label={label('reason')}
        maxLength={300}
        {...field(
          'priceReason',
          (typed, { price }) => isWritten(typed) || ronIn(price) === line?.product?.price,
        )}
      />
    </TillForm>
  );
}

export function FreeLineForm({ till: { priceReason }, onDone }: FormProps): ReactNode {
  const t = useTillText();
  const label = useLinesText();
  const form = useForm({ defaultValues: { name: '', price: '', priceReason, isWork: false } });
  const { amount, field } = useFields(form);
  const submit = form.handleSubmit(({ name, price, isWork, priceReason: reason }) => {
    changeTill({ priceReason: reason });
    act({
      kind: 'free',
      line: { product: null, name: name.trim(), price: ronIn(price), isWork, quantity: 1, serials: [] },
    });
    onDone();
  });
  return (
    <TillForm submit={t('add')} onSubmit={submit}>
      <TextField label={label('name')} maxLength={100} {...field('name', isWritten)} />
      <TextField label={label('price')} {...amount('price')} />
      <TextField label={label('reason')} maxLength={300} {...field('priceReason', isWritten)} />
      <Checkbox label={label('isWork')} {...form.register('isWork')} />
    </TillForm>
  );
}

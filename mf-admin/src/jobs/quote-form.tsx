import type { AdminServiceOrder, NewQuote } from '@rigshop/contracts/orders';
import { formatAmount, formatLei, parseLei, sum, times, toBani, toRon } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { TextArea, TextField } from '@rigshop/ui/fields';
import { useJobText } from '@rigshop/ui/job-texts';
import { Facts, Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import { EditForm } from '../forms/edit-form';
import { IconButton } from '../forms/icon-button';
import { useEdit } from '../forms/use-edit';
import { isAmount, isFilled } from '../forms/use-fields';
import styles from '../forms/forms.module.css';
import { PartsFields, toParts, type TypedPart } from './parts-fields';

const MAX_LABOUR = 20;

interface Typed {
  labour: { name: string; price: string }[];
  parts: TypedPart[];
  declineFee: string;
  note: string;
}

const written = (ron: number): string => formatAmount(toBani(ron));
const read = (typed: string): number => toRon(parseLei(typed) ?? 0);

/** The latest quote, or what stands when a change was declined, or else the service as it was booked. */
function toValues({ quote, approvedWork, invoiceName, total }: AdminServiceOrder): Typed {
  if (!quote)
    return { labour: [{ name: invoiceName, price: written(total) }], parts: [], declineFee: '', note: '' };
  const { lines } = (quote.state === 'declined' && approvedWork) || quote;
  return {
    labour: lines.flatMap(({ productId, invoiceName: name, price }) =>
      productId === null ? [{ name, price: written(price) }] : [],
    ),
    parts: lines.flatMap(({ productId, name, price, quantity }) =>
      productId === null ? [] : [{ productId, name, price, quantity: `${quantity}` }],
    ),
    declineFee: quote.declineFee > 0 ? written(quote.declineFee) : '',
    note: '',
  };
}

/** A quote replaces the one before it whole, so that must be the one that the form started from. */
function toCall({ id: orderId, quote }: AdminServiceOrder, typed: Typed): Call {
  const body: NewQuote = {
    labour: typed.labour.map(({ name, price }) => ({ name, price: read(price) })),
    parts: toParts(typed.parts),
    declineFee: read(typed.declineFee),
    note: typed.note,
    was: { quoteNumber: quote?.number ?? null },
  };
  return api('POST /admin/service-orders/:orderId/quotes', { params: { orderId }, body });
}

export function QuoteForm({ job, onDone }: { job: AdminServiceOrder; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const jobText = useJobText();
  const editing = useEdit({ stored: job, toValues, toCall, done: t('job.done.quotes'), onDone });
  const { form, filled, amount } = editing;
  const { register, control } = form;
  const { fields, append, remove } = useFieldArray({ control, name: 'labour' });
  const [labour, parts] = useWatch({ control, name: ['labour', 'parts'] });
  const amounts = [
    ...labour.map(({ price }) => parseLei(price) ?? 0),
    ...parts.map(({ price, quantity }) => times(toBani(price), Number(quantity) || 0)),
  ];

  return (
    <EditForm
      editing={editing}
      labels={{ quoteNumber: t('quote.noun') }}
      submit={t('quote.send')}
      disabled={amounts.length === 0}
      meanings={{ not_on_sale: t('parts.withdrawn') }}
    >
      <fieldset className={styles.group}>
        <legend>{t('quote.labour')}</legend>
        <Hint>{t('quote.inRomanian')}</Hint>
        {fields.map(({ id }, position) => (
          <div key={id} className={styles.line}>
            <TextField label={t('quote.work')} maxLength={200} {...filled(`labour.${position}.name`)} />
            <TextField label={t('price')} {...amount(`labour.${position}.price`)} />
            <IconButton
              does="remove"
              label={`${t('remove')}: ${t('quote.work')} ${position + 1}`}
              onClick={() => remove(position)}
            />
          </div>
        ))}
        {fields.length < MAX_LABOUR && (
          <Actions>
            <Button look="small" onClick={() => append({ name: '', price: '' })}>
              {t('quote.addLabour')}
            </Button>
          </Actions>
        )}
      </fieldset>
      <PartsFields legend={t('parts.title')} />
      {!job.nextQuoteAmends && (
        <TextField
          label={t('quote.declineFee')}
          {...amount('declineFee', (typed) => !isFilled(typed) || isAmount(typed))}
        />
      )}
      <TextArea label={t('job.forCustomer')} maxLength={1000} {...register('note')} />
      <Facts rows={[]} total={[jobText('quote.total'), formatLei(sum(amounts))]} />
      <Hint>{t(amounts.length === 0 ? 'quote.empty' : 'quote.text')}</Hint>
    </EditForm>
  );
}

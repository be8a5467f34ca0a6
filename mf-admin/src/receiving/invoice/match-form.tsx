import type { IncomingInvoice, IncomingLine, ReceivedProduct } from '@rigshop/contracts/catalog';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Checkbox, SelectField, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../../forms/change-form';
import { useChangeForm } from '../../forms/use-change-form';
import { isAmount } from '../../forms/use-fields';
import list from '../../lists/rows.module.css';
import { IfMay } from '../../session/if-may';
import { isGtin } from '../count/tally';
import { asReceived, ProductFinder } from '../product-finder';
import { readAmount } from '../typed-costs';
import { useInvoiceText } from './texts';

interface MatchProps {
  invoice: IncomingInvoice;
  line: IncomingLine;
  /** Products that were scanned and are not on the invoice. */
  likely?: ReceivedProduct[];
  onMatched?: (invoice: IncomingInvoice) => void;
}

/** Only where the form starts: staff still say what the line is. */
function likelyKind({ name }: IncomingLine): NonNullable<IncomingLine['kind']> {
  if (/\b(timbrul?|tax[aă]) verde|\bDEEE\b/i.test(name)) return 'green_stamp';
  const isCharge =
    /^(servici\w+ |tax[aă] |cheltuieli )?(de )?(transport|livrare|curierat|discount|freight|shipping)\b/i;
  return isCharge.test(name) ? 'charge' : 'product';
}

function NewProductForm({
  line,
  onDone,
}: {
  line: IncomingLine;
  onDone: (product: ReceivedProduct) => void;
}): ReactNode {
  const t = useInvoiceText();
  const gtin = line.gtin && isGtin(line.gtin) ? line.gtin : null;
  const change = useChangeForm(
    { name: line.name.slice(0, 200), price: '', needsSerial: false },
    ({ price, ...typed }) =>
      api('POST /admin/products', {
        body: { ...typed, price: readAmount(price) ?? 0, gtin, stock: 0, published: false },
      }),
    t('create.done'),
    (product) => onDone(asReceived(product)),
  );
  return (
    <ChangeForm change={change} submit={t('create.submit')}>
      <TextField label={t('create.name')} maxLength={200} {...change.filled('name')} />
      <TextField
        label={t('create.price')}
        {...change.amount('price', (typed) => isAmount(typed) && !!readAmount(typed))}
      />
      <Checkbox label={t('create.needsSerial')} {...change.form.register('needsSerial')} />
      <Hint>{t('create.text')}</Hint>
    </ChangeForm>
  );
}

function MatchForm({ invoice: { id, products }, line, likely, onMatched }: MatchProps): ReactNode {
  const t = useInvoiceText();
  const [product, setProduct] = useState<ReceivedProduct | undefined>(
    products.find(({ productId }) => productId === line.productId) ?? line.packOf ?? undefined,
  );
  const [isCreating, setCreating] = useState(false);
  const change = useChangeForm(
    { kind: line.kind ?? likelyKind(line), packSize: line.packOf ? '' : String(line.packSize) },
    ({ kind, packSize }) =>
      api('PUT /admin/incoming-invoices/:id/lines/:line', {
        params: { id, line: line.line },
        body:
          kind === 'product'
            ? { kind, productId: product?.productId ?? 0, packSize: Number(packSize) }
            : { kind },
      }),
    undefined,
    onMatched,
  );
  const isProduct = useWatch({ control: change.form.control, name: 'kind' }) === 'product';
  function choose(chosen: ReceivedProduct): void {
    setProduct(chosen);
    setCreating(false);
  }
  if (isCreating) return <NewProductForm line={line} onDone={choose} />;
  return (
    <ChangeForm isSearch change={change} submit={t('match.submit')} disabled={isProduct && !product}>
      <SelectField label={t('match.kind')} options={t('kinds')} {...change.form.register('kind')} />
      {isProduct && !product && (
        <>
          <ProductFinder likely={likely} onChoose={choose} />
          <IfMay call="POST /admin/products">
            <Actions>
              <Button look="small" icon="plus" onClick={() => setCreating(true)}>
                {t('create.label')}
              </Button>
            </Actions>
          </IfMay>
        </>
      )}
      {isProduct && product && (
        <>
          <div className={list.spread}>
            <strong>{product.name}</strong>
            <Button look="small" onClick={() => setProduct(undefined)}>
              {t('match.another')}
            </Button>
          </div>
          <TextField label={t('match.packSize')} {...change.whole('packSize', 1, 100_000)} />
        </>
      )}
      <Hint>{t('match.text')}</Hint>
    </ChangeForm>
  );
}

export function MatchButton({ onMatched, ...props }: MatchProps): ReactNode {
  const t = useInvoiceText();
  const { name, kind } = props.line;
  const label = t(kind ? 'match.change' : 'match.label');
  return (
    <DialogButton look="small" label={label} name={`${label}: ${name}`} title={name}>
      {(close) => (
        <MatchForm
          {...props}
          onMatched={(invoice) => {
            close();
            onMatched?.(invoice);
          }}
        />
      )}
    </DialogButton>
  );
}

import { sum } from '@rigshop/money';
import { useCart } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { useMutation } from '@tanstack/react-query';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { useText } from '../texts';
import { buildIn, withProducts, type Wanted } from './add-lines';
import type { Typed } from './quote-values';

function useAddProducts(): (products: Wanted[]) => void {
  const { getValues, setValue } = useFormContext<Typed>();
  return (products) => setValue('lines', withProducts(getValues('lines'), products));
}

/** The cart that this browser has in the shop. Its stored prices may be old, so they are asked for anew. */
export function FromCart(): ReactNode {
  const [t, add] = [useText(), useAddProducts()];
  const products = useCart((cart) => cart.items).filter(({ type }) => type === 'product');
  const take = useMutation({
    mutationFn: () =>
      send(
        api('POST /quotes', { body: { cartItems: products.map(({ id, quantity }) => ({ id, quantity })) } }),
      ),
    onSuccess: ({ lines }) =>
      add(lines.map((line) => (line.onSale ? line : (products.find(({ id }) => id === line.id) ?? line)))),
  });
  if (products.length === 0 || take.isSuccess) return null;
  return (
    <>
      <Actions>
        <Button look="small" icon="bag" disabled={take.isPending} onClick={() => take.mutate()}>
          {t('fromCart', { units: sum(products.map(({ quantity }) => quantity)) })}
        </Button>
      </Actions>
      <Failure error={take.error} />
    </>
  );
}

export function FromBuild(): ReactNode {
  const [t, add] = [useText(), useAddProducts()];
  const [link, setLink] = useState('');
  const [isAssembled, setAssembled] = useState(true);
  const query = buildIn(link);
  const take = useMutation({
    mutationFn: (parts: string) => send(api('GET /builds/check', { query: parts })),
    onSuccess({ parts, assembly }) {
      const labour = isAssembled && assembly && parts.length > 0 ? [assembly] : [];
      add(
        [...parts.map(({ product }) => product), ...labour].map((product) => ({ ...product, quantity: 1 })),
      );
      setLink('');
    },
  });
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (query && !take.isPending) take.mutate(query);
  }
  return (
    <>
      <TextField
        label={t('buildLink')}
        inputMode="url"
        autoComplete="off"
        maxLength={2000}
        value={link}
        error={link.trim() && !query ? t('notABuild') : undefined}
        onChange={({ target }) => setLink(target.value)}
        onKeyDown={onKeyDown}
      />
      {query && (
        <Actions>
          <Button look="small" icon="plus" disabled={take.isPending} onClick={() => take.mutate(query)}>
            {t('addBuild')}
          </Button>
          <Checkbox
            label={t('withAssembly')}
            checked={isAssembled}
            onChange={({ target }) => setAssembled(target.checked)}
          />
        </Actions>
      )}
      <Failure error={take.error} />
      {!!take.data?.unavailable.length && <Notice tone="warning">{t('buildLacks')}</Notice>}
      {take.data?.verdict === 'does_not_fit' && <Notice tone="warning">{t('buildMisfits')}</Notice>}
    </>
  );
}

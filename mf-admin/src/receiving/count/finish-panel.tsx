import type { GoodsReceipt } from '@rigshop/contracts/catalog';
import { useNavigate } from '@rigshop/shell-api';
import { api, send, type BodyOf, type Call } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { write } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { leaveOnEnter } from '../leave-on-enter';
import { useText } from '../texts';
import { costFault, readAmount, termsOf } from '../typed-costs';
import { isOver, serialsLacking, type Row } from './tally';
import { useCountText } from './texts';
import type { Counting, Draft } from './use-draft';

/** With neither, the goods are entered by hand. */
export interface Source {
  invoiceId?: string;
  purchaseOrderId?: number;
}

type Body = BodyOf<'POST /admin/goods-receipts'>;

function bodyOf(
  source: Source,
  { supplier, documentNumber, note, costs, onPaper }: Draft,
  rows: Row[],
): Body {
  const lines = rows
    .map(({ product: { productId }, quantity, serials }) => ({
      productId,
      quantity,
      serials,
      onPaper: onPaper[productId],
      unitCost: readAmount(costs.unitCosts[productId]),
    }))
    .filter((line) => line.quantity > 0 || line.onPaper);
  return {
    ...source,
    ...termsOf(costs),
    supplierId: supplier?.id,
    documentNumber: documentNumber.trim() || undefined,
    note,
    lines,
  };
}

function useShortcut(act: () => void): void {
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
    const isInDialog = target instanceof Element && target.closest('dialog');
    if (key === 'Enter' && (ctrlKey || metaKey) && !isInDialog) act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

interface FinishProps {
  source: Source;
  counting: Counting;
  rows: Row[];
  hasUnmatched?: boolean;
}

/** It is no form, because a scanner's Enter in one of its fields would send that. */
export function FinishPanel({ source, counting, rows, hasUnmatched }: FinishProps): ReactNode {
  const [t, text, navigate] = [useCountText(), useText(), useNavigate()];
  const { draft, edit, isBusy, startOver } = counting;
  const [isLast, setLast] = useState(false);
  const [acceptsExcess, setAcceptsExcess] = useState(false);
  const [wasTried, setTried] = useState(false);
  // An invoice that is named only by its number may have less left than the purchase order.
  const [exceedsInvoice, setExceedsInvoice] = useState(false);
  const total = (of: (row: Row) => number): number => rows.reduce((units, row) => units + of(row), 0);
  const counted = total(({ quantity }) => quantity);
  const missing = total(({ quantity, left }) => Math.max((left ?? 0) - quantity, 0));
  const extra = total((row) => (isOver(row) ? row.quantity - (row.left ?? 0) : 0));
  const asksExcess = extra > 0 || exceedsInvoice;

  const unserialed = rows.find((row) => serialsLacking(row) > 0);
  const came = rows.filter(({ quantity }) => quantity > 0).map(({ product }) => product.productId);
  const badCost = costFault(draft.costs, came);
  const fault = [
    !source.invoiceId && !source.purchaseOrderId && !draft.supplier && t('fault.supplier'),
    counted === 0 && t('fault.empty'),
    draft.tally.problems.length > 0 && t('fault.problems'),
    unserialed && t('fault.serials', { name: unserialed.product.name }),
    extra > 0 && !acceptsExcess && t('fault.excess'),
    badCost && text(`costs.fault.${badCost}`),
  ].find(Boolean);

  // The page moves on before the paper is read again, which would show these goods as too many.
  async function sendAndLeave(call: Call<GoodsReceipt>): Promise<GoodsReceipt> {
    const receipt = await send(call);
    startOver();
    await navigate(`/admin/receipts/${receipt.id}`, { replace: true });
    return receipt;
  }
  const receive = useMutation({
    mutationFn() {
      const body = {
        ...bodyOf(source, draft, rows),
        isLast: isLast && missing > 0,
        acceptsExcess: acceptsExcess && asksExcess,
      };
      return write(api('POST /admin/goods-receipts', { body, idempotencyKey: draft.key }), sendAndLeave);
    },
    onError: (error) =>
      setExceedsInvoice(hasCode(error, 'invoice_exceeded') || hasCode(error, 'invoice_closed')),
  });
  function finish(): void {
    setTried(true);
    if (!fault && !isBusy && !receive.isPending) receive.mutate();
  }
  useShortcut(finish);

  return (
    <Panel title={t('finish')}>
      <Facts
        rows={[
          [t('missing'), missing],
          [t('extra'), extra],
        ]}
        total={[t('counted'), text('units', { count: counted })]}
      />
      {counted > 0 && missing > 0 && source.invoiceId && (
        <Checkbox label={t('isLast')} checked={isLast} onChange={({ target }) => setLast(target.checked)} />
      )}
      {counted > 0 && missing > 0 && !isLast && <Hint>{t('restLater')}</Hint>}
      {counted > 0 && hasUnmatched && <Notice tone="warning">{t('unmatched')}</Notice>}
      {asksExcess && (
        <Checkbox
          label={t('acceptsExcess')}
          checked={acceptsExcess}
          onChange={({ target }) => setAcceptsExcess(target.checked)}
        />
      )}
      <TextField
        label={t('note')}
        onKeyDown={leaveOnEnter}
        maxLength={300}
        value={draft.note}
        onChange={({ target }) => edit({ note: target.value })}
      />
      {wasTried && fault && !receive.isPending && <Notice tone="danger">{fault}</Notice>}
      <Failure error={receive.error} meanings={{ idempotency_key_reused: t('fault.recorded') }} />
      <Button
        icon="check"
        disabled={isBusy || receive.isPending}
        aria-keyshortcuts="Control+Enter"
        onClick={finish}
      >
        {t('submit')}
      </Button>
      <Hint>{t('submitText')}</Hint>
    </Panel>
  );
}

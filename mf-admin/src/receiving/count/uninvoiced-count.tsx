import type { AwaitedOrder } from '@rigshop/contracts/catalog';
import { Link } from '@rigshop/shell-api';
import { TextField } from '@rigshop/ui/fields';
import { Columns, Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { IfMay } from '../../session/if-may';
import { SupplierPicker } from '../../suppliers/supplier-picker';
import { CostFields } from '../cost-fields';
import { leaveOnEnter } from '../leave-on-enter';
import { useText } from '../texts';
import { FinishPanel } from './finish-panel';
import { GoodsPanel } from './goods-panel';
import { ScanPanel } from './scan-panel';
import { rowsOf, type Paper } from './tally';
import { useCountText } from './texts';
import { useDraft } from './use-draft';

function paperOf({ lines }: AwaitedOrder): Paper {
  return {
    awaited: lines.map(({ productId, name, sku, gtin, needsSerial, outstanding }) => ({
      product: { productId, name, sku, gtin, needsSerial },
      left: outstanding,
    })),
    codes: lines.map(({ productId, supplierCode }) => ({ code: supplierCode, productId, units: 1 })),
    unmatched: [],
  };
}

/** A delivery that is counted against a purchase order, or against nothing. */
export function UninvoicedCount({ order }: { order?: AwaitedOrder }): ReactNode {
  const [t, text] = [useCountText(), useText()];
  const paper = order ? paperOf(order) : null;
  const counting = useDraft(order ? `order ${order.id}` : 'by hand', paper, order?.supplierId ?? null);
  const { draft, edit } = counting;
  const rows = rowsOf(draft.tally, paper);
  const came = rows
    .filter(({ quantity }) => quantity > 0)
    .map(({ product, quantity }) => ({ id: product.productId, name: product.name, quantity }));
  return (
    <Columns
      aside={
        <>
          <Panel title={t('delivery')}>
            {!order && <SupplierPicker value={draft.supplier} onChange={(supplier) => edit({ supplier })} />}
            {!order && (
              <IfMay call="POST /admin/suppliers">
                <Hint>
                  <Link to="/admin/suppliers">{t('addSupplier')}</Link>
                </Hint>
              </IfMay>
            )}
            <TextField
              label={t('documentNumber')}
              onKeyDown={leaveOnEnter}
              maxLength={200}
              value={draft.documentNumber}
              onChange={({ target }) => edit({ documentNumber: target.value })}
            />
            <Hint>{t('documentText')}</Hint>
          </Panel>
          <FinishPanel source={{ purchaseOrderId: order?.id }} counting={counting} rows={rows} />
        </>
      }
    >
      <ScanPanel counting={counting} rows={rows} />
      <GoodsPanel asksPaper counting={counting} rows={rows} paper={paper} />
      {came.length > 0 && (
        <IfMay call="PUT /admin/goods-receipts/:id/costs">
          <Panel title={text('costs.title')}>
            <CostFields lines={came} costs={draft.costs} onChange={(costs) => edit({ costs })} />
            <Hint>{t('costsOptional')}</Hint>
          </Panel>
        </IfMay>
      )}
    </Columns>
  );
}

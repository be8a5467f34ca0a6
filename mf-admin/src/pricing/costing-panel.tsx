import type { AdminProduct, ProductCosting } from '@rigshop/contracts/catalog';
import { formatAmount, lei, parseLei, toBani, toRon } from '@rigshop/money';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isAmount } from '../forms/use-fields';
import { ReadState } from '../lists/read-state';
import { Margin } from './price-row';
import { shownPercent } from './rule-values';
import { usePricingText } from './use-pricing-text';
import { useRuleName } from './use-rule-name';

function CostForm({
  id,
  costing,
  onDone,
}: {
  id: number;
  costing: ProductCosting;
  onDone: () => void;
}): ReactNode {
  const t = usePricingText();
  const { t: admin } = useTranslation('admin');
  const change = useChangeForm(
    { cost: costing.unitCost === null ? '' : formatAmount(toBani(costing.unitCost)) },
    ({ cost }) =>
      api('PUT /admin/products/:id/cost', { params: { id }, body: { unitCost: toRon(parseLei(cost) ?? 0) } }),
    admin('saved'),
    onDone,
  );
  const isCost = (typed: string): boolean => isAmount(typed) && parseLei(typed) !== 0;
  return (
    <ChangeForm change={change} submit={admin('save')}>
      {costing.isFromReceipts && <Notice tone="warning">{t('fromReceipts')}</Notice>}
      <TextField
        label={t('costField')}
        inputMode="decimal"
        {...change.field('cost', isCost, t('invalidCost'))}
      />
      <Hint>{t('costHint')}</Hint>
    </ChangeForm>
  );
}

function Costing({ product, costing }: { product: AdminProduct; costing: ProductCosting }): ReactNode {
  const t = usePricingText();
  const { t: admin } = useTranslation('admin');
  const nameOf = useRuleName();
  const { unitCost, stockValue, margin, marginPercent, keptOut, rule, offerCost, rulePrice, costNote } =
    costing;
  const params = { id: product.id };
  const orUnknown = (amount: number | null): string => (amount === null ? t('unknown') : lei(amount));
  const ruleLink = rule && (
    <Link to={`/admin/price-rules/${rule.id}`}>{`${nameOf(rule)}, ${shownPercent(rule.markupPercent)}`}</Link>
  );
  return (
    <>
      <Facts
        rows={[
          [t('unitCost'), orUnknown(unitCost)],
          [t('stockValue'), product.stock !== null && orUnknown(stockValue)],
          [
            t('marginToday'),
            margin === null ? (
              t('unknown')
            ) : (
              <Margin key="margin" amount={margin} percent={marginPercent ?? 0} />
            ),
          ],
          [t('bestOffer'), offerCost !== null && lei(offerCost)],
          [t('rule'), ruleLink ?? t('noRule')],
          [t('rulePrice'), rulePrice !== null && lei(rulePrice)],
        ]}
      />
      {keptOut && <Hint>{t('keptOut')}</Hint>}
      {unitCost === null && costNote && <Hint>{t('costNote', { note: costNote })}</Hint>}
      <Actions>
        <DialogButton look="small" label={t('setCost')}>
          {(close) => <CostForm id={product.id} costing={costing} onDone={close} />}
        </DialogButton>
        {!keptOut && rulePrice !== null && rulePrice !== product.price && (
          <ChangeButton
            call={api('POST /admin/products/:id/rule-price', { params, body: { price: rulePrice } })}
            done={t('priceIsNow', { amount: lei(rulePrice) })}
          >
            {t('takeRulePrice')}
          </ChangeButton>
        )}
        <ChangeButton
          call={api('PUT /admin/products/:id/pricing', { params, body: { keptOut: !keptOut } })}
          done={admin('saved')}
        >
          {t(keptOut ? 'letIn' : 'keepOut')}
        </ChangeButton>
      </Actions>
    </>
  );
}

export default function CostingPanel({ product }: { product: AdminProduct }): ReactNode {
  const t = usePricingText();
  const query = useRead(api('GET /admin/products/:id/costing', { params: { id: product.id } }), {
    refetchInterval: 10_000,
  });
  return (
    <Panel title={t('costing')}>
      <ReadState query={query} />
      {query.data && <Costing product={product} costing={query.data} />}
    </Panel>
  );
}

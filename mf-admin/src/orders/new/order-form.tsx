import type { Quote } from '@rigshop/contracts/orders';
import { ApiFailure, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Hint, Panel } from '@rigshop/ui/layout';
import { isShort, LineProblem } from '@rigshop/ui/line-problem';
import { OrderSummary } from '@rigshop/ui/order';
import type { ReactNode } from 'react';
import { CustomerFill } from '../../customers/customer-finder';
import { LinesEditor, PriceReasonField } from '../lines/lines-editor';
import { CustomerFields, HandoverFields } from './order-fields';
import type { useQuote } from './use-quote';

type Pricing = ReturnType<typeof useQuote>;

function Lines({ quote }: { quote: Quote }): ReactNode {
  const { t } = useTranslation('admin');
  const lines = quote.lines.map((line) => ({
    ...line,
    note: isShort(line) ? (
      <Notice tone="warning">{t('newOrder.obtainable', { units: line.obtainable })}</Notice>
    ) : (
      <LineProblem line={line} />
    ),
  }));
  const problem = quote.coupon?.problem;
  return (
    <>
      <OrderSummary lines={lines} totals={{ ...quote, couponCode: quote.coupon?.code ?? null }} />
      <Failure error={problem && new ApiFailure(422, { code: problem, message: '' })} />
      {quote.aboveCashCeiling && <Hint>{t('payments.aboveCeiling')}</Hint>}
    </>
  );
}

export function QuoteSummary({ quote }: Pick<Pricing, 'quote'>): ReactNode {
  const { t } = useTranslation('admin');
  if (quote.error) return <Failure error={quote.error} onRetry={quote.refetch} />;
  return quote.data ? <Lines quote={quote.data} /> : <Hint>{t('newOrder.noProducts')}</Hint>;
}

/** What is sold, to whom and how, for the form around it. */
export function OrderPanels({ legend, quote, isCurrent }: Pricing & { legend: string }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <Panel>
        <LinesEditor legend={legend} />
        <PriceReasonField />
      </Panel>
      <Panel title={t('orders.customer')}>
        <CustomerFill withShipping />
        <CustomerFields />
      </Panel>
      <Panel title={t('orders.method')}>
        <HandoverFields quote={quote.data} isCurrent={isCurrent} />
      </Panel>
    </>
  );
}

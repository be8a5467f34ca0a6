import type { IncomingInvoice } from '@rigshop/contracts/catalog';
import { Columns } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { FinishPanel } from '../count/finish-panel';
import { GoodsPanel } from '../count/goods-panel';
import { ScanPanel } from '../count/scan-panel';
import { rowsOf, type Paper, type Problem } from '../count/tally';
import { useDraft } from '../count/use-draft';
import { InvoiceNotices, InvoicePanel } from './invoice-panels';
import { LinesPanel } from './lines-panel';
import { MatchButton } from './match-form';

function paperOf({ lines, products }: IncomingInvoice): Paper {
  const coded = lines
    .filter(({ isCredit }) => !isCredit)
    .flatMap((line) => [line.supplierCode, line.gtin].map((code) => ({ ...line, code })));
  return {
    awaited: products
      .filter(({ invoiced }) => invoiced > 0)
      .map(({ invoiced, received, ...product }) => ({ product, left: Math.max(invoiced - received, 0) })),
    codes: coded.flatMap(({ code, productId, packSize }) =>
      productId ? { code, productId, units: packSize } : [],
    ),
    unmatched: coded.filter(({ kind }) => !kind),
  };
}

export function InvoiceCount({ invoice }: { invoice: IncomingInvoice }): ReactNode {
  const paper = paperOf(invoice);
  const counting = useDraft(`invoice ${invoice.id}`, paper, invoice.supplierId);
  const rows = rowsOf(counting.draft.tally, paper);
  const likely = rows.filter(({ quantity, left }) => quantity > 0 && !left).map(({ product }) => product);
  // A count that has begun stays in view, even if a colleague has received the invoice meanwhile.
  const isCounting =
    (invoice.awaitsGoods && invoice.state !== 'set_aside') || counting.draft.tally.counts.length > 0;

  function match({ code, line: position }: Problem): ReactNode {
    const line = invoice.lines.find((each) => each.line === position);
    const countIt = (matched: IncomingInvoice): void => counting.scan(code, paperOf(matched));
    return line && <MatchButton invoice={invoice} line={line} likely={likely} onMatched={countIt} />;
  }
  const matched = <LinesPanel group="matched" invoice={invoice} likely={likely} />;
  return (
    <>
      <InvoiceNotices invoice={invoice} />
      <Columns
        aside={
          <>
            {isCounting && (
              <FinishPanel
                hasUnmatched={paper.unmatched.length > 0}
                source={{ invoiceId: invoice.id }}
                counting={counting}
                rows={rows}
              />
            )}
            <InvoicePanel invoice={invoice} />
          </>
        }
      >
        {isCounting && <ScanPanel counting={counting} rows={rows} match={match} />}
        <LinesPanel group="unmatched" invoice={invoice} likely={likely} />
        {isCounting && <GoodsPanel counting={counting} rows={rows} paper={paper} asksPaper={false} />}
        <LinesPanel group="credits" invoice={invoice} />
        {!isCounting && matched}
      </Columns>
      {isCounting && matched}
    </>
  );
}

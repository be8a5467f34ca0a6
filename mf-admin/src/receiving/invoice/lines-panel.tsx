import type { IncomingInvoice, IncomingLine, ReceivedProduct } from '@rigshop/contracts/catalog';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import list from '../../lists/rows.module.css';
import { formatFigure, inCurrency } from '../../received/amounts';
import { useMay } from '../../session/use-session';
import { MatchButton } from './match-form';
import { SettleForm } from './settle-form';
import { useInvoiceText } from './texts';

interface LinesProps {
  group: 'unmatched' | 'credits' | 'matched';
  invoice: IncomingInvoice;
  likely?: ReceivedProduct[];
}

function groupOf({ needsSettling, kind, outcome }: IncomingLine): LinesProps['group'] {
  return needsSettling ? 'credits' : kind || outcome ? 'matched' : 'unmatched';
}

/** Some of an invoice's lines as the supplier wrote them, with what each is to the shop. */
export function LinesPanel({ group, invoice, likely }: LinesProps): ReactNode {
  const t = useInvoiceText();
  const { id, currency, products } = invoice;
  const { data: amounts } = useRead(api('GET /admin/incoming-invoices/:id/amounts', { params: { id } }), {
    enabled: useMay()('GET /admin/incoming-invoices/:id/amounts'),
  });
  const lines = invoice.lines.filter((line) => groupOf(line) === group);

  function factsOf({ line, supplierCode, gtin, quantity }: IncomingLine): string {
    const amount = amounts?.lines[line - 1]?.amount;
    return [
      supplierCode,
      gtin,
      quantity !== null && `× ${formatFigure(quantity)}`,
      amount !== undefined && inCurrency(amount, currency),
    ]
      .filter(Boolean)
      .join(' · ');
  }
  function meaningOf({ kind, productId, packSize, packOf, outcome }: IncomingLine): string {
    if (packOf && !outcome) return t('askPack', { name: packOf.name });
    const product = products.find((each) => each.productId === productId);
    return [
      product?.name ?? (kind && t(`kinds.${kind}`)),
      packSize > 1 && t('pack', { packSize }),
      outcome && t(`outcomes.${outcome}`),
    ]
      .filter(Boolean)
      .join(' · ');
  }
  if (lines.length === 0) return null;
  return (
    <Panel title={t(`group.${group}.title`)}>
      <Hint>{t(`group.${group}.text`)}</Hint>
      <ul className={list.rows}>
        {lines.map((line) => (
          <li key={line.line}>
            <div>
              {line.name}
              <Hint>{factsOf(line)}</Hint>
              {meaningOf(line) && <Hint>→ {meaningOf(line)}</Hint>}
            </div>
            <div className={list.buttons}>
              {!line.outcome && <MatchButton invoice={invoice} line={line} likely={likely} />}
              {line.needsSettling && (
                <DialogButton
                  look="small"
                  label={t('settle.label')}
                  name={`${t('settle.label')}: ${line.name}`}
                  title={line.name}
                >
                  {(close) => <SettleForm invoice={invoice} line={line} onDone={close} />}
                </DialogButton>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

import type { SalesQuotePrices, SalesQuoteState } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { api } from '@rigshop/shell-api/client';
import type { ReactNode } from 'react';
import { Button } from './button';
import { defineTexts } from './define-texts';
import { downloadOf, useDocumentActions } from './document-action';
import { Badge, type Tone } from './feedback';
import { Facts, Hint } from './layout';
import { ProductImage } from './product-image';
import styles from './sales-quote.module.css';

export const useSalesQuoteText = defineTexts({
  en: {
    title: 'Quote {{number}}',
    versioned: 'Quote {{number}}, version {{version}}',
    states: {
      requested: 'Requested',
      draft: 'Not sent',
      sent: 'Sent',
      expired: 'Expired',
      accepted: 'Accepted',
      withdrawn: 'Withdrawn',
    },
    lines: 'Products and services',
    validUntil: 'Valid until',
    withoutVat: '{{amount}} without VAT',
    reverseCharge: 'Reverse charge',
    short: 'Not in stock in this quantity',
    wait_one: 'Some of the goods come from a supplier, so the order leaves a working day later.',
    wait_other: 'Some of the goods come from a supplier, so the order leaves {{count}} working days later.',
    delivery: 'Delivery',
    net: 'Total without VAT',
    vat: 'VAT',
    total: 'Total',
    pdf: 'Download the PDF',
    pdfFailed: 'The PDF could not be downloaded. Please try again.',
  },
  ro: {
    title: 'Oferta {{number}}',
    versioned: 'Oferta {{number}}, versiunea {{version}}',
    states: {
      requested: 'Solicitată',
      draft: 'Netrimisă',
      sent: 'Trimisă',
      expired: 'Expirată',
      accepted: 'Acceptată',
      withdrawn: 'Retrasă',
    },
    lines: 'Produse și servicii',
    validUntil: 'Valabilă până la',
    withoutVat: '{{amount}} fără TVA',
    reverseCharge: 'Taxare inversă',
    short: 'Stoc insuficient',
    wait_one: 'O parte din produse vin de la furnizor, așa că termenul crește cu o zi lucrătoare.',
    wait_few: 'O parte din produse vin de la furnizor, așa că termenul crește cu {{count}} zile lucrătoare.',
    wait_other:
      'O parte din produse vin de la furnizor, așa că termenul crește cu {{count}} de zile lucrătoare.',
    delivery: 'Livrare',
    net: 'Total fără TVA',
    vat: 'TVA',
    total: 'Total',
    pdf: 'Descarcă PDF-ul',
    pdfFailed: 'PDF-ul nu a putut fi descărcat. Încearcă din nou.',
  },
});

const TONES: Record<SalesQuoteState, Tone> = {
  requested: 'warning',
  draft: 'warning',
  sent: 'info',
  expired: 'neutral',
  accepted: 'success',
  withdrawn: 'neutral',
};

export function SalesQuoteBadge({ state }: { state: SalesQuoteState }): ReactNode {
  return <Badge tone={TONES[state]}>{useSalesQuoteText()(`states.${state}`)}</Badge>;
}

function Amounts({ total, net, vat }: SalesQuotePrices['delivery']): ReactNode {
  const t = useSalesQuoteText();
  return (
    <div className={styles.amounts}>
      <p>{lei(total)}</p>
      {vat > 0 && <Hint>{t('withoutVat', { amount: lei(net) })}</Hint>}
    </div>
  );
}

export function SalesQuoteLines({ prices: { lines, delivery } }: { prices: SalesQuotePrices }): ReactNode {
  const t = useSalesQuoteText();
  return (
    <ul className={styles.lines}>
      {lines.map((line, position) => (
        <li key={position}>
          {line.productId !== null && <ProductImage src={line.imageUrl} />}
          <div className={styles.what}>
            <p>{line.name}</p>
            <Hint>
              {line.reverseCharge
                ? `${line.quantity} × ${lei(line.net / line.quantity)} · ${t('reverseCharge')}`
                : `${line.quantity} × ${lei(line.price)}`}
            </Hint>
            {line.isShort && <Badge tone="danger">{t('short')}</Badge>}
          </div>
          <Amounts {...line} />
        </li>
      ))}
      {delivery.total > 0 && (
        <li>
          <p className={styles.what}>{t('delivery')}</p>
          <Amounts {...delivery} />
        </li>
      )}
    </ul>
  );
}

export function SalesQuoteTotals({ prices }: { prices: SalesQuotePrices }): ReactNode {
  const t = useSalesQuoteText();
  const { net, vat, vatRate, total, waitDays } = prices;
  return (
    <>
      <Facts
        rows={
          vatRate === null
            ? []
            : [
                [t('net'), lei(net)],
                [`${t('vat')} ${vatRate.toLocaleString('ro-RO')}%`, lei(vat)],
              ]
        }
        total={[t('total'), lei(total)]}
      />
      {waitDays > 0 && <Hint>{t('wait', { count: waitDays })}</Hint>}
    </>
  );
}

export function SalesQuotePdf({ pdfKey }: { pdfKey: string }): ReactNode {
  const t = useSalesQuoteText();
  const { button, failure } = useDocumentActions();
  const call = api('GET /sales-quote-pdfs/:pdfKey', { params: { pdfKey } });
  return (
    <>
      <Button look="small" icon="download" {...button(downloadOf(call, t('pdfFailed')))}>
        {t('pdf')}
      </Button>
      {failure}
    </>
  );
}

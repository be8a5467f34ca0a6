import { addMonths, dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonAnchor } from '@rigshop/ui/button';
import { SelectField } from '@rigshop/ui/fields';
import { Hint, Page, Panel, Stack } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import styles from './accounting.module.css';
import { ReceiptsPanel } from './receipts-panel';
import { VatPanels } from './vat-panels';

/** Invoices are kept for five years from the July after their own. */
const MONTHS_KEPT = 78;

function recentMonths(): string[] {
  const today = dayOf(new Date());
  return Array.from({ length: MONTHS_KEPT }, (_item, back) => addMonths(today, -back).slice(0, 7));
}

/** Plain links, so that the browser writes a large month straight to disk, however long that takes. */
function Downloads({ month }: { month: string }): ReactNode {
  const { t } = useTranslation('admin');
  const link = (
    route: 'GET /admin/accounting/:month' | 'GET /admin/documents/months/:month' | 'GET /admin/ledger/:month',
  ): { href: string; download: true; icon: 'download' } => ({
    href: api(route, { params: { month } }).address,
    download: true,
    icon: 'download',
  });
  return (
    <>
      <ButtonAnchor {...link('GET /admin/accounting/:month')}>{t('books.download')}</ButtonAnchor>
      <Hint>{t('books.holds')}</Hint>
      <div className={styles.parts}>
        <ButtonAnchor look="small" {...link('GET /admin/documents/months/:month')}>
          {t('books.invoices')}
        </ButtonAnchor>
        <ButtonAnchor look="small" {...link('GET /admin/ledger/:month')}>
          {t('books.ledger')}
        </ButtonAnchor>
      </div>
    </>
  );
}

export function AccountingPage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const [months] = useState(recentMonths);
  const [address, setAddress] = useSearchParams();
  const month = months.find((each) => each === address.get('month')) ?? months[0] ?? '';

  return (
    <Page title={t('books.title')} size="dense">
      <div className={styles.page}>
        <Panel title={t('books.forAccountant')}>
          <SelectField
            label={t('books.month')}
            value={month}
            onChange={({ target }) => setAddress({ month: target.value }, { replace: true })}
            options={months.map((each) => [each, formatDate(`${each}-01`, language).replace(/^1 /, '')])}
          />
          {month === months[0] && <Hint>{t('books.notOver')}</Hint>}
          <Downloads month={month} />
        </Panel>
        <Stack>
          <VatPanels month={month} />
          <ReceiptsPanel month={month} />
        </Stack>
      </div>
    </Page>
  );
}

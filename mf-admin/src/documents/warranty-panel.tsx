import type { Warranty } from '@rigshop/contracts/documents';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { useDocumentActions } from '@rigshop/ui/document-action';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { SelectField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useRead, write } from '@rigshop/ui/queries';
import { StartClaim } from '@rigshop/ui/start-claim';
import { WarrantyItems } from '@rigshop/ui/warranty-items';
import { useState, type ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { openToPrint, useOrderActions } from './use-order-actions';

const PERIODS = [12, 24, 36];

function Certificate({ warranty }: { warranty: Warranty }): ReactNode {
  const { t } = useTranslation('admin');
  const documentText = useDocumentText();
  const id = warranty.orderNumber;
  const params = { orderId: id };
  // Until staff pick one, the field follows what is stored, which a colleague may change.
  const [picked, pick] = useState<number | null>();
  const warrantyMonths = picked === undefined ? warranty.chosenMonths : picked;
  const { downloadWarranty, emailWarranty } = useOrderActions({ id, kind: 'product' });
  const { button, failure } = useDocumentActions();

  async function savePicked(): Promise<void> {
    if (picked === undefined) return;
    await write(api('POST /admin/generate-warranty/:orderId', { params, body: { warrantyMonths } }));
    pick(undefined);
  }
  const open = (): Promise<void> =>
    openToPrint(api('GET /admin/download-warranty/:orderId', { params }), savePicked);
  const mail = (): Promise<unknown> => savePicked().then(emailWarranty.act);

  return (
    <>
      <SelectField
        label={t('warranties.period')}
        value={warrantyMonths ?? ''}
        onChange={({ target }) => pick(Number(target.value) || null)}
        options={PERIODS.map((period) => [`${period}`, documentText('warranty.months', { count: period })])}
      >
        <option value="">{t('warranties.asSold')}</option>
      </SelectField>
      <Hint>{t('warranties.periodHint')}</Hint>
      <Actions>
        <Button {...button({ act: open, done: t('warranties.generated'), failed: t('warranties.failed') })}>
          {t('warranties.generate')}
        </Button>
        <Button look="secondary" {...button({ ...downloadWarranty, act: open })}>
          {t('warranties.download')}
        </Button>
        <Button
          look="secondary"
          {...button({ ...emailWarranty, act: mail, failed: t('warranties.sendFailed') })}
        >
          {t('warranties.email')}
        </Button>
      </Actions>
      {failure}
    </>
  );
}

export function WarrantyPanel({ orderId }: { orderId: string }): ReactNode {
  const { t } = useTranslation('admin');
  const query = useRead(api('GET /admin/warranties/:orderId', { params: { orderId } }));
  const { data } = query;
  return (
    <Panel title={`${t('warranties.order')} #${orderId}`}>
      {!data && <ReadState query={query} />}
      {data && <Certificate warranty={data} />}
      {data && (
        <WarrantyItems items={data.items}>
          {(item) =>
            data.claimable && <StartClaim orderId={data.orderNumber} item={item} jobsPath="/admin/orders" />
          }
        </WarrantyItems>
      )}
    </Panel>
  );
}

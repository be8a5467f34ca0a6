import type { Warranty } from '@rigshop/contracts/documents';
import { getJson, sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { useDocumentActions } from '@rigshop/ui/document-action';
import { useDocumentTexts } from '@rigshop/ui/document-texts';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { SelectField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { StartClaim } from '@rigshop/ui/start-claim';
import { WarrantyItems } from '@rigshop/ui/warranty-items';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { openToPrint, useOrderActions } from './use-order-actions';

const PERIODS = [12, 24, 36];

function Certificate({
  warranty,
  reload,
}: {
  warranty: Warranty;
  reload: () => Promise<unknown>;
}): ReactNode {
  const { t } = useTranslation('admin');
  const { months } = useDocumentTexts().warranty;
  const id = warranty.orderNumber;
  // Until staff pick one, the field follows what is stored, which a colleague may change.
  const [picked, pick] = useState<number | null>();
  const warrantyMonths = picked === undefined ? warranty.chosenMonths : picked;
  const { downloadWarranty, emailWarranty } = useOrderActions({ id, kind: 'product' });
  const { button, failure } = useDocumentActions();

  async function savePicked(): Promise<void> {
    if (picked === undefined) return;
    await sendJson(`/api/admin/generate-warranty/${id}`, { warrantyMonths });
    await reload();
    pick(undefined);
  }
  const open = (): Promise<void> => openToPrint(`/api/admin/download-warranty/${id}`, savePicked);
  const mail = (): Promise<unknown> => savePicked().then(emailWarranty.act);

  return (
    <>
      <SelectField
        label={t('warranties.period')}
        value={warrantyMonths ?? ''}
        onChange={({ target }) => pick(Number(target.value) || null)}
      >
        <option value="">{t('warranties.asSold')}</option>
        {PERIODS.map((period) => (
          <option key={period} value={period}>
            {months(period)}
          </option>
        ))}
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
  const { data, error, refetch } = useQuery({
    queryKey: ['warranty', orderId, useLanguage()],
    queryFn: () => getJson<Warranty>(`/api/admin/warranties/${encodeURIComponent(orderId)}`),
  });
  return (
    <Panel title={`${t('warranties.order')} #${orderId}`}>
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
      {data && <Certificate warranty={data} reload={refetch} />}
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

import type { AdminServiceOrder } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatSlot } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { useJobText } from '@rigshop/ui/job-texts';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import { MoveSlot } from '@rigshop/ui/move-slot';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { IfMay } from '../session/if-may';

function LicenseKey({ jobId }: { jobId: string }): ReactNode {
  const { t } = useTranslation('admin');
  const reveal = useMutation({
    mutationFn: () =>
      send(api('POST /admin/service-orders/:orderId/license-key', { params: { orderId: jobId } })),
    gcTime: 0,
  });
  if (reveal.data) return <Facts rows={[[t('job.licenseKey'), reveal.data.licenseKey ?? t('job.erased')]]} />;
  return (
    <>
      <Failure error={reveal.error} />
      <Actions>
        <Button look="small" disabled={reveal.isPending} onClick={() => reveal.mutate()}>
          {t('job.reveal')}
        </Button>
        <Hint>{t('job.audited')}</Hint>
      </Actions>
    </>
  );
}

export function ServicePanel({ job }: { job: AdminServiceOrder }): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const jobText = useJobText();
  const language = useLanguage();
  const isScheduled = job.status === 'scheduled';
  if (job.claim && !job.slot && !isScheduled) return null;
  return (
    <Panel title={job.claim ? jobText('slot.title') : job.serviceName}>
      <Facts
        rows={[
          [
            jobText('slot.title'),
            job.slot ? formatSlot(job.slot.start, language) : isScheduled && t('job.toCall'),
          ],
          [orderText('pcPrice'), job.pcPrice !== null && lei(job.pcPrice)],
          [t('job.price'), !job.claim && (job.total > 0 ? lei(job.total) : jobText('free'))],
        ]}
      />
      {isScheduled && (
        <Actions>
          <MoveSlot job={job} look="small" />
        </Actions>
      )}
      {job.hasLicenseKey && (
        <IfMay call="POST /admin/service-orders/:orderId/license-key">
          <LicenseKey jobId={job.id} />
        </IfMay>
      )}
    </Panel>
  );
}

import type { AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { IntakeFacts } from '@rigshop/ui/job';
import { useJobText } from '@rigshop/ui/job-texts';
import { Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { DocumentButtons } from '../documents/document-buttons';
import { openToPrint } from '../documents/use-order-actions';
import { IntakeForm } from './intake-form';
import { Photos } from './photos';

export function IntakePanel({
  detail: { order: job, photos },
}: {
  detail: AdminServiceOrderDetail;
}): ReactNode {
  const { t } = useTranslation('admin');
  const jobText = useJobText();

  const act = (): Promise<void> =>
    openToPrint(api('GET /admin/documents/intake-sheets/:orderId', { params: { orderId: job.id } }));
  if (!job.intake) return null;
  const { serial } = job.intake;
  return (
    <Panel title={jobText('intake.title')}>
      <IntakeFacts intake={job.intake} />
      <DocumentButtons
        buttons={[
          ['download', t('job.sheet'), { act, done: t('job.sheetOpened'), failed: t('job.sheetFailed') }],
        ]}
      >
        {job.can.takeIn && (
          <DialogButton look="small" label={t('job.correctIntake')}>
            {(close) => <IntakeForm job={job} onDone={close} />}
          </DialogButton>
        )}
        {serial && (
          <ButtonLink look="small" to={`/admin/service-orders/serials?serial=${encodeURIComponent(serial)}`}>
            {t('job.history')}
          </ButtonLink>
        )}
      </DocumentButtons>
      <Photos jobId={job.id} photos={photos} />
    </Panel>
  );
}

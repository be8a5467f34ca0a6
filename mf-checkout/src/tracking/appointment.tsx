import type { ServiceOrder } from '@rigshop/contracts/orders';
import { formatSlot } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { useJobText } from '@rigshop/ui/job-texts';
import { Hint, Panel, Prose } from '@rigshop/ui/layout';
import { MoveSlot } from '@rigshop/ui/move-slot';
import type { ReactNode } from 'react';

export function Appointment({ job, readOnly }: { job: ServiceOrder; readOnly: boolean }): ReactNode {
  const { t } = useTranslation('checkout');
  const jobText = useJobText();
  const language = useLanguage();
  const { button, failure } = useDocumentActions();
  const calendar = api('GET /documents/:orderId/calendar.ics', { params: { orderId: job.id } });
  return (
    <Panel title={jobText('slot.title')}>
      {job.slot ? (
        <div>
          <strong>{formatSlot(job.slot.start, language)}</strong>
          <Hint>{jobText('slot.zone')}</Hint>
        </div>
      ) : (
        <Prose>{t('job.weCall')}</Prose>
      )}
      {(job.slot ?? !readOnly) && (
        <Actions>
          {job.slot && (
            <Button
              look="secondary"
              icon="calendar"
              {...button(downloadOf(calendar, t('job.calendarFailed'), t('job.calendarSaved')))}
            >
              {t('job.calendar')}
            </Button>
          )}
          {!readOnly && <MoveSlot job={job} />}
        </Actions>
      )}
      {failure}
    </Panel>
  );
}

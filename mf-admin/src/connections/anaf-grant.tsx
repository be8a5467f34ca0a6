import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { OlderDocuments } from '../filing/older-documents';
import { anafAttempt } from './anaf-attempt';

/** What ANAF needs beyond its keys: the owner's certificate, once a year. */
export function AnafGrant(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const grant = useRead(api('GET /admin/anaf/grant')).data;
  const tasks = useRead(api('GET /admin/filing-tasks'), { refetchInterval: 15_000 }).data;
  const start = useMutation({
    mutationFn: () => send(api('POST /admin/anaf/authorisations')),
    onSuccess({ url, attempt }) {
      anafAttempt.change({ attempt });
      location.assign(url);
    },
  });
  if (!grant?.service || !tasks) return null;
  const day = grant.endsAt && formatDate(grant.endsAt, language);
  const daysLeft = tasks.grantDaysLeft;

  return (
    <>
      {day && daysLeft === null && <Hint>{t('anaf.until', { day })}</Hint>}
      {day && daysLeft !== null && (
        <Notice tone={daysLeft > 0 ? 'warning' : 'danger'}>
          {t(daysLeft > 0 ? 'anaf.ending' : 'anaf.ended', { day })}
        </Notice>
      )}
      {tasks.filing === 'trial' && <Notice tone="warning">{t('filing.how.trial')}</Notice>}
      <OlderDocuments tasks={tasks} areListed={false} />
      {(!day || daysLeft !== null) && <Hint>{t('anaf.howToAuthorise')}</Hint>}
      <Failure error={start.error} />
      <Actions>
        <Button
          look={day && daysLeft === null ? 'small' : 'primary'}
          disabled={start.isPending}
          onClick={() => start.mutate()}
        >
          {t(day ? 'anaf.authoriseAgain' : 'anaf.authorise')}
        </Button>
      </Actions>
    </>
  );
}

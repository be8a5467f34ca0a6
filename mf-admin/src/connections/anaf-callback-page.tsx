import { useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Hint, Page } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useChange } from '@rigshop/ui/use-change';
import { useEffect, useRef, type ReactNode } from 'react';
import { OlderDocuments } from '../filing/older-documents';
import { anafAttempt } from './anaf-attempt';

function Connected(): ReactNode {
  const { t } = useTranslation('admin');
  const tasks = useRead(api('GET /admin/filing-tasks'), { refetchInterval: 3000 }).data;
  if (!tasks || tasks.filing === 'by_hand') return null;
  const isTrial = tasks.filing === 'trial';
  return (
    <>
      <Notice tone={isTrial ? 'warning' : 'success'}>{t(isTrial ? 'filing.how.trial' : 'anaf.done')}</Notice>
      <OlderDocuments tasks={tasks} areListed={false} />
    </>
  );
}

/** Where ANAF sends the owner's browser. Its code lasts a minute and works once. */
export function AnafCallbackPage(): ReactNode {
  const { t } = useTranslation('admin');
  const [address, setAddress] = useSearchParams();
  const [code, state] = [address.get('code') ?? undefined, address.get('state') ?? undefined];
  const isDone = address.has('done');
  const { mutate, error } = useChange(
    () => api('POST /admin/anaf/grant', { body: { attempt: anafAttempt.read().attempt ?? '', code, state } }),
    undefined,
    () => setAddress({ done: '' }, { replace: true }),
  );
  const hasAsked = useRef(isDone);
  useEffect(() => {
    if (!hasAsked.current) mutate();
    hasAsked.current = true;
  }, [mutate]);

  return (
    <Page title="ANAF e-Factura" size="dense">
      {isDone ? <Connected /> : error ? <Failure error={error} /> : <Hint>{t('anaf.finishing')}</Hint>}
      <Actions>
        <ButtonLink look="secondary" to="/admin/connections" replace>
          {t('anaf.back')}
        </ButtonLink>
      </Actions>
    </Page>
  );
}

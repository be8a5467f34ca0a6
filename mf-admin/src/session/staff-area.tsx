import { Navigate, Outlet, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { Page } from '@rigshop/ui/layout';
import { Suspense, type ReactNode } from 'react';
import type { AdminPage } from '../frame/pages';
import { SignIn, SignInAgain } from './sign-in';
import { useMay, useSession } from './use-session';

export function StaffArea(): ReactNode {
  const { t } = useTranslation('admin');
  const { data: staff, dataUpdatedAt, error, refetch } = useSession();
  if (staff === null) return <SignIn />;
  if (!staff && !error) return <Loading />;
  if (!staff)
    return (
      <Page title={t('frame.title')} size="form">
        <Failure error={error} onRetry={refetch} />
      </Page>
    );
  return (
    <>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
      {staff.hasEnded && <SignInAgain email={staff.email} askedAt={dataUpdatedAt} />}
    </>
  );
}

/** A role that has no Today starts in the workshop or, with no part in that, in the accounts. */
export function PageOfRole({ page: [path, Shown, needs] }: { page: AdminPage }): ReactNode {
  const { t } = useTranslation('admin');
  const may = useMay();
  if (may(needs)) return <Shown />;
  if (path === '')
    return (
      <Navigate
        to={may('GET /admin/service-orders') ? '/admin/service-orders' : '/admin/accounting'}
        replace
      />
    );
  return (
    <Page title={t('frame.title')} size="form">
      <Empty icon="shield" title={t('staff.notYours')} text={t('staff.askOwner')} />
    </Page>
  );
}

import { Link, Navigate, Outlet, useLocation, useTranslation } from '@rigshop/shell-api';
import { api, send, type RouteName } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { HoldLeaving } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Page } from '@rigshop/ui/layout';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { use, type ReactNode } from 'react';
import { LeaveGuard } from '../forms/leave-guard';
import { NotYours } from './if-may';
import { Navigation } from './navigation';
import { SignIn, SignInAgain } from './sign-in';
import { useMay, useSession } from './use-session';

/** Each with the call that a role must include to see it. The first three are what a phone shows without its menu. */
const PAGES = [
  ['', 'today.title', 'GET /admin/order-tasks'],
  ['orders', 'orders.title', 'GET /admin/orders'],
  ['service-orders', 'workshop.title', 'GET /admin/service-orders'],
  ['products', 'products.title', 'GET /admin/categories'],
  ['statements', 'bank.nav', 'GET /admin/bank-credits'],
  ['messages', 'messages.title', 'GET /admin/contact-messages'],
  ['returns', 'returns.title', 'GET /admin/returns'],
  ['coupons', 'coupons.title', 'GET /admin/coupons'],
  ['invoices', 'invoices.title', 'GET /admin/orders'],
  ['warranties', 'warranties.title', 'GET /admin/orders'],
  ['accounting', 'accounting.title', 'GET /admin/sales'],
  ['staff', 'staff.title', 'GET /admin/staff'],
  ['privacy', 'privacy.nav', 'POST /admin/privacy/search'],
  ['settings', 'nav.settings', 'GET /admin/settings'],
] as const;

/** Pages with no entry in the menu, or that ask for more than their section does. */
const OTHER_PAGES = new Map<string, RouteName>(
  Object.entries({
    problems: 'GET /admin/failed-mails',
    'products/new': 'POST /admin/products',
    'products/import': 'POST /admin/products',
    'products/categories': 'POST /admin/products',
    'service-orders/services': 'PATCH /admin/services/:id',
  } as const),
);

function PageOfRole(): ReactNode {
  const may = useMay();
  const [section = '', below] = useLocation().pathname.split('/').slice(2);
  const call =
    OTHER_PAGES.get(`${section}/${below}`) ??
    OTHER_PAGES.get(section) ??
    PAGES.find(([path]) => path === section)?.[2];
  // A job's page lies under the orders, which a technician cannot list.
  if (!call || may(call) || (section === 'orders' && /^\d+$/.test(below ?? ''))) return <Outlet />;
  return section === '' ? <Navigate to="/admin/service-orders" replace /> : <NotYours />;
}

function SignOut(): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const hold = use(HoldLeaving);
  const { mutate } = useMutation({
    mutationFn: () => send(api('DELETE /admin/session')),
    onSettled: () => queries.resetQueries(),
  });
  return (
    <Button look="quiet" onClick={() => hold(document, mutate) || mutate()}>
      {t('signIn.signOut')}
    </Button>
  );
}

export function StaffArea(): ReactNode {
  const { t } = useTranslation('admin');
  const { data: staff, dataUpdatedAt, error, refetch } = useSession();
  const may = useMay();

  if (staff === null) return <SignIn />;
  if (!staff && !error) return <Loading />;
  if (!staff) {
    return (
      <Page title={t('area')} size="form">
        <Failure error={error} onRetry={refetch} />
      </Page>
    );
  }
  const account = (
    <>
      <Link to="/admin/account" title={t('account.title')}>
        {staff.email}
      </Link>
      <SignOut />
    </>
  );
  const entries = PAGES.filter(([, , call]) => may(call)).map(([path, name]) => ({ path, name: t(name) }));
  return (
    <LeaveGuard>
      <Navigation entries={entries} account={account}>
        <PageOfRole />
      </Navigation>
      {staff.hasEnded && <SignInAgain email={staff.email} askedAt={dataUpdatedAt} />}
    </LeaveGuard>
  );
}

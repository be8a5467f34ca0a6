import { Link, Navigate, Outlet, sendJson, useLocation, useTranslation } from '@rigshop/shell-api';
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
import { useMay, useSession, type Call } from './use-session';

/** Each with the call that a role must include to see it. The first three are what a phone shows without its menu. */
const PAGES = [
  ['', 'today.title', 'GET order-tasks'],
  ['orders', 'orders.title', 'GET orders'],
  ['service-orders', 'workshop.title', 'GET service-orders'],
  ['products', 'products.title', 'GET categories'],
  ['statements', 'bank.nav', 'GET bank-credits'],
  ['messages', 'messages.title', 'GET contact-messages'],
  ['returns', 'returns.title', 'GET returns'],
  ['coupons', 'coupons.title', 'GET coupons'],
  ['invoices', 'invoices.title', 'GET orders'],
  ['warranties', 'warranties.title', 'GET orders'],
  ['accounting', 'accounting.title', 'GET sales'],
  ['staff', 'staff.title', 'GET staff'],
  ['privacy', 'privacy.nav', 'POST privacy/search'],
  ['settings', 'nav.settings', 'GET settings'],
] as const;

/** Pages with no entry in the menu, or that ask for more than their section does. */
const OTHER_PAGES = new Map<string, Call>(
  Object.entries({
    problems: 'GET failed-mails',
    'products/new': 'POST products',
    'products/import': 'POST products',
    'products/categories': 'POST products',
    'service-orders/services': 'PATCH services/:id',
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
    mutationFn: () => sendJson('/api/admin/session', undefined, { method: 'DELETE' }),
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

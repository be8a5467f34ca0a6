import type { StaffMember } from '@rigshop/contracts/gateway';
import { getJson, Outlet, sendJson, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Page } from '@rigshop/ui/layout';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigation } from './navigation';
import { SignIn } from './sign-in';

/** Null when no one is signed in. */
function readSession(): Promise<StaffMember | null> {
  return getJson<StaffMember>('/api/admin/session').catch((error: unknown) =>
    hasCode(error, 'sign_in_required') ? null : Promise.reject(error),
  );
}

/** The first three are what a phone shows without its menu. */
const PAGES = [
  ['', 'today.title'],
  ['orders', 'orders.title'],
  ['service-orders', 'workshop.title'],
  ['products', 'nav.products'],
  ['statements', 'bank.nav'],
  ['messages', 'messages.title'],
  ['returns', 'returns.title'],
  ['coupons', 'coupons.title'],
  ['invoices', 'nav.invoices'],
  ['warranties', 'nav.warranties'],
  ['accounting', 'nav.accounting'],
  ['settings', 'nav.settings'],
] as const;

export function StaffArea(): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const {
    data: staff,
    error,
    refetch,
  } = useQuery({ queryKey: ['session'], queryFn: readSession, refetchInterval: 60_000 });
  const signOut = useMutation({
    mutationFn: () => sendJson('/api/admin/session', undefined, { method: 'DELETE' }),
    onSettled: () => queries.resetQueries(),
  });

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
      <span>{staff.email}</span>
      <Button look="quiet" onClick={() => signOut.mutate()}>
        {t('signIn.signOut')}
      </Button>
    </>
  );
  return (
    <Navigation entries={PAGES.map(([path, name]) => ({ path, name: t(name) }))} account={account}>
      <Outlet />
    </Navigation>
  );
}

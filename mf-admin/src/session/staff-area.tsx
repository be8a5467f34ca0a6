import type { StaffMember } from '@rigshop/contracts/gateway';
import { getJson, NavLink, Outlet, sendJson, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Container, Page } from '@rigshop/ui/layout';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { SignIn } from './sign-in';
import styles from './staff-area.module.css';

/** Null when no one is signed in. */
function readSession(): Promise<StaffMember | null> {
  return getJson<StaffMember>('/api/admin/session').catch((error: unknown) =>
    hasCode(error, 'sign_in_required') ? null : Promise.reject(error),
  );
}

const PAGES = [
  ['orders', 'orders.title'],
  ['service-orders', 'workshop.title'],
  ['returns', 'returns.title'],
  ['coupons', 'coupons.title'],
  ['invoices', 'nav.invoices'],
  ['warranties', 'nav.warranties'],
  ['accounting', 'nav.accounting'],
  ['messages', 'messages.title'],
] as const;

/** On a phone the row scrolls, and the current page's link may be out of view. */
function showCurrent(row: HTMLElement | null): void {
  row?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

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
  return (
    <>
      <div className={styles.strip}>
        <Container>
          <nav ref={showCurrent} className={styles.bar} aria-label={t('area')}>
            <strong>{t('area')}</strong>
            {PAGES.map(([path, name]) => (
              <NavLink key={path} to={`/admin/${path}`}>
                {t(name)}
              </NavLink>
            ))}
            <span>{staff.email}</span>
            <Button look="quiet" onClick={() => signOut.mutate()}>
              {t('signIn.signOut')}
            </Button>
          </nav>
        </Container>
      </div>
      <Outlet />
    </>
  );
}

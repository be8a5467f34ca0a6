import type { Role } from '@rigshop/contracts/roles';
import { Link, NavLink, useLocation, useSettings, useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { HoldLeaving } from '@rigshop/ui/dialog';
import { Icon } from '@rigshop/ui/icon';
import { queries, useRead } from '@rigshop/ui/queries';
import { useMutation } from '@tanstack/react-query';
import { use, useEffect, useRef, type ReactNode } from 'react';
import { roleMay, type Session } from '../session/use-session';
import styles from './frame.module.css';
import { SECTIONS } from './pages';

function SignOut(): ReactNode {
  const { t } = useTranslation('admin');
  const hold = use(HoldLeaving);
  const { mutate } = useMutation({
    mutationFn: () => send(api('DELETE /admin/session')),
    onSettled: () => queries.resetQueries(),
  });
  return (
    <button type="button" onClick={() => hold(document, mutate) || mutate()}>
      {t('signIn.signOut')}
    </button>
  );
}

function reveal(entry: HTMLElement | null): void {
  entry?.scrollIntoView({ block: 'nearest' });
}

/** The pages that a role may open. `claimed` is marked in place of the entry that the address lies under. */
export function Entries({ of: role, claimed }: { of: Role; claimed: string | null }): ReactNode {
  const { t } = useTranslation('admin');
  const location = useLocation();
  const here = `${claimed ?? location.pathname.slice('/admin/'.length)}/`;
  const [current] =
    SECTIONS.flatMap(({ pages }) => pages).findLast(
      ([path, , , name]) => name && here.startsWith(`${path}/`),
    ) ?? [];
  return SECTIONS.map(({ heading, pages }, at) => {
    const links = pages.flatMap(([path, , needs, name]) =>
      name && roleMay(role, needs) ? (
        <Link
          key={path}
          to={`/admin/${path}`}
          {...(path === current && { 'aria-current': 'page', ref: reveal })}
        >
          {t(name)}
        </Link>
      ) : (
        []
      ),
    );
    if (!heading || links.length === 0) return links;
    return (
      <details key={at} open>
        <summary>
          <Icon name={heading[1]} size={16} />
          {t(heading[0])}
        </summary>
        {links}
      </details>
    );
  });
}

/** Beside the page where there is room, and otherwise a drawer that the browser opens and dismisses. */
export function Menu({ staff, claimed }: { staff: Session; claimed: string | null }): ReactNode {
  const { t } = useTranslation('admin');
  const location = useLocation();
  const drawer = useRef<HTMLElement>(null);
  const hasInbox = useRead(api('GET /inbox', { query: { limit: 1 } }), {
    staleTime: 'static',
    refetchOnWindowFocus: false,
  }).isSuccess;
  useEffect(() => void drawer.current?.togglePopover(false), [location]);

  return (
    <>
      <button type="button" className={styles.opener} popoverTarget="menu" aria-label={t('frame.menu')}>
        <Icon name="menu" size={24} />
      </button>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- It only hears focus leave for the page behind it. */}
      <nav
        ref={drawer}
        id="menu"
        popover="auto"
        className={styles.menu}
        aria-label={t('frame.title')}
        onBlur={({ currentTarget, relatedTarget }) =>
          relatedTarget &&
          !currentTarget.contains(relatedTarget) &&
          !relatedTarget.matches('[popovertarget]') &&
          currentTarget.togglePopover(false)
        }
      >
        <ShopLink />
        <div className={styles.entries}>
          <Entries of={staff.role} claimed={claimed} />
          {hasInbox && <Link to="/inbox">{t('inbox.title')}</Link>}
        </div>
        <div className={styles.account}>
          <NavLink to="/admin/account" title={t('account.title')}>
            {staff.email}
          </NavLink>
          <SignOut />
        </div>
      </nav>
    </>
  );
}

export function ShopLink(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Link to="/" className={styles.shop}>
      <strong>{useSettings().shop.name}</strong> <small>{t('frame.toShop')}</small>
    </Link>
  );
}

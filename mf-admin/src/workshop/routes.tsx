import { NavLink, Outlet, useTranslation, type RouteObject } from '@rigshop/shell-api';
import { Container } from '@rigshop/ui/layout';
import type { ComponentType, ReactNode } from 'react';
import { useMay } from '../session/use-session';
import { BoardPage } from './board-page';
import { CalendarPage } from './calendar-page';
import { JobsPage } from './jobs-page';
import { SerialsPage } from './serials-page';
import { ServicesPage } from './services-page';
import type { en } from './texts';
import { WalkInPage } from './walk-in-page';
import styles from './workshop.module.css';

const PAGES: [path: string, name: keyof typeof en.workshop.tabs, ComponentType][] = [
  ['', 'jobs', JobsPage],
  ['board', 'board', BoardPage],
  ['calendar', 'calendar', CalendarPage],
  ['walk-in', 'walkIn', WalkInPage],
  ['serials', 'serials', SerialsPage],
  ['services', 'services', ServicesPage],
];

function Workshop(): ReactNode {
  const { t } = useTranslation('admin');
  const mayEdit = useMay()('PATCH /admin/services/:id');
  return (
    <>
      <Container>
        <nav className={styles.tabs} aria-label={t('workshop.title')}>
          {PAGES.filter(([path]) => mayEdit || path !== 'services').map(([path, name]) => (
            <NavLink key={name} to={path} end>
              {t(`workshop.tabs.${name}`)}
            </NavLink>
          ))}
        </nav>
      </Container>
      <Outlet />
    </>
  );
}

export const workshopRoute: RouteObject = {
  path: 'service-orders',
  Component: Workshop,
  children: PAGES.map(([path, , Component]) => ({ path, Component })),
};

import type { Settings } from '@rigshop/contracts/catalog';
import { Navigate, NavLink, useParams, useTranslation } from '@rigshop/shell-api';
import { Page } from '@rigshop/ui/layout';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Checklist } from '../launch/checklist';
import { ReadState } from '../lists/read-state';
import { SETTINGS, SettingsForm } from './settings-form';
import styles from './settings.module.css';
import { pathsIn, TAB_NAMES, type Tab } from './tabs';
import { useDraft } from './use-draft';

function Tabs({ settings, current }: { settings: Settings; current: Tab | undefined }): ReactNode {
  const { t } = useTranslation('admin');
  const draft = useDraft(settings);
  return (
    <div className={styles.area}>
      <nav className={styles.tabs} aria-label={t('settings.title')}>
        <NavLink to="/admin/settings" end>
          {t('launch.tab')}
        </NavLink>
        {TAB_NAMES.map((tab) => (
          <NavLink key={tab} to={`/admin/settings/${tab}`}>
            {t(`settings.tabs.${tab}`)}
            {pathsIn(tab).some((path) => draft.edits[path]) && (
              <small className={styles.unsaved}>{t('settings.unsaved')}</small>
            )}
          </NavLink>
        ))}
      </nav>
      {current ? (
        <SettingsForm key={current} tab={current} settings={settings} draft={draft} />
      ) : (
        <Checklist settings={settings} />
      )}
    </div>
  );
}

export default function SettingsPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { tab: asked } = useParams();
  const query = useQuery(SETTINGS);
  const tab = TAB_NAMES.find((name) => name === asked);
  if (asked && !tab) return <Navigate to="/admin/settings" replace />;
  return (
    <Page title={t('settings.title')} size="dense">
      {query.data ? <Tabs settings={query.data} current={tab} /> : <ReadState query={query} />}
    </Page>
  );
}

import type { Settings } from '@rigshop/contracts/catalog';
import { Navigate, NavLink, useParams } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Page } from '@rigshop/ui/layout';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Checklist } from './checklist';
import { pathsIn, TAB_NAMES, TABS, type Tab } from './fields';
import { SETTINGS_QUERY } from './save-settings';
import { SettingsForm } from './settings-form';
import styles from './settings.module.css';
import { DraftContext, useNewDraft } from './use-draft';
import { useTexts } from './use-texts';

function Tabs({ settings, current }: { settings: Settings; current: Tab | undefined }): ReactNode {
  const texts = useTexts();
  const draft = useNewDraft(settings);
  return (
    <div className={styles.area}>
      <nav className={styles.tabs} aria-label={texts.title}>
        <NavLink to="/admin/settings" end>
          {texts.launch.tab}
        </NavLink>
        {TAB_NAMES.map((tab) => (
          <NavLink key={tab} to={`/admin/settings/${tab}`}>
            {texts.tabs[tab]}
            {pathsIn(...TABS[tab]).some((path) => draft.edits[path]) && (
              <small className={styles.unsaved}>{texts.unsaved}</small>
            )}
          </NavLink>
        ))}
      </nav>
      <DraftContext value={draft}>
        {current ? <SettingsForm key={current} tab={current} /> : <Checklist />}
      </DraftContext>
    </div>
  );
}

export function Component(): ReactNode {
  const texts = useTexts();
  const { tab: asked } = useParams();
  const { data: settings, error, refetch } = useQuery(SETTINGS_QUERY);
  const tab = TAB_NAMES.find((name) => name === asked);
  if (asked && !tab) return <Navigate to="/admin/settings" replace />;
  return (
    <Page title={texts.title} size="dense">
      {settings && <Tabs settings={settings} current={tab} />}
      {!settings && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
    </Page>
  );
}

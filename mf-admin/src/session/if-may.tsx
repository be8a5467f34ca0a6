import { useTranslation } from '@rigshop/shell-api';
import type { RouteName } from '@rigshop/shell-api/client';
import { Empty } from '@rigshop/ui/feedback';
import { Page } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useMay } from './use-session';

/** Shown only to the roles that include the call. */
export function IfMay({ call, children }: { call: RouteName; children: ReactNode }): ReactNode {
  return useMay()(call) && children;
}

/** For what the other roles may read and not change. */
export function EditableIfMay({ call, children }: { call: RouteName; children: ReactNode }): ReactNode {
  return useMay()(call) ? children : <fieldset disabled>{children}</fieldset>;
}

export function NotYours(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Page title={t('area')} size="form">
      <Empty icon="shield" title={t('staff.notYours')} text={t('staff.askOwner')} />
    </Page>
  );
}

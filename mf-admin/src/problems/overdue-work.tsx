import type { OverdueWork } from '@rigshop/contracts/gateway';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { queryOf } from '@rigshop/ui/queries';
import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMay } from '../session/use-session';
import type { ServiceName } from './services-down';

const SERVICES: ServiceName[] = ['orders', 'payments', 'documents', 'catalog'];

/** Of each kind, what has waited longest in any service. */
export function useOverdueWork(): OverdueWork[] {
  const enabled = useMay()('GET /admin/overdue-work/:service');
  const answers = useQueries({
    queries: SERVICES.map((service) => ({
      enabled,
      ...queryOf(api('GET /admin/overdue-work/:service', { params: { service } })),
      refetchInterval: 30_000,
    })),
  });
  return answers
    .flatMap(({ data = [] }) => data)
    .toSorted((a, b) => a.since.localeCompare(b.since))
    .filter((work, at, all) => all.findIndex(({ kind }) => kind === work.kind) === at);
}

export function OverdueNotices({ overdue }: { overdue: OverdueWork[] }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  return overdue.map(({ kind, since }) => (
    <Notice key={kind} tone="danger">
      <strong>{t(`overdue.${kind}.what`, { since: formatDateTime(since, language) })}</strong>{' '}
      {t(`overdue.${kind}.advice`)}
    </Notice>
  ));
}

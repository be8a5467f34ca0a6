import type { OverdueWork } from '@rigshop/contracts/gateway';
import { formatDateTime } from '@rigshop/romania/dates';
import { getJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Notice } from '@rigshop/ui/feedback';
import { useQueries } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMay } from '../session/use-session';
import type { ServiceName } from './missing';

const SERVICES: ServiceName[] = ['orders', 'payments', 'documents', 'catalog'];

/** Of each kind, what has waited longest in any service. */
export function useOverdueWork(): OverdueWork[] {
  const enabled = useMay()('GET overdue-work/:service');
  const answers = useQueries({
    queries: SERVICES.map((service) => ({
      enabled,
      queryKey: ['today', 'overdue', service],
      queryFn: () => getJson<OverdueWork[]>(`/api/admin/overdue-work/${service}`),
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

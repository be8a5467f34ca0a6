import { ApiFailure, useTranslation } from '@rigshop/shell-api';
import { Notice } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';

export type ServiceName = 'orders' | 'payments' | 'documents' | 'catalog';

export function isDown(error: unknown): boolean {
  return error instanceof ApiFailure && (error.status === 0 || error.status >= 500);
}

/** Names each service that a page could not reach, and what the page lacks without it. */
export function ServicesDown({
  parts,
}: {
  parts: [ServiceName, error: unknown, lacks: string][];
}): ReactNode {
  const { t } = useTranslation('admin');
  return parts
    .filter(([, error]) => isDown(error))
    .map(([service, , lacks]) => (
      <Notice key={service} tone="danger">
        <strong>{t(`down.${service}`)}</strong> {lacks}
      </Notice>
    ));
}

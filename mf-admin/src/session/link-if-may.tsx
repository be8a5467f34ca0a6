import { Link } from '@rigshop/shell-api';
import type { RouteName } from '@rigshop/shell-api/client';
import type { ReactNode } from 'react';
import { useMay } from './use-session';

/** Plain text for a role that could not open it. */
export function LinkIfMay({
  call,
  to,
  children,
}: {
  call: RouteName;
  to: string;
  children: string;
}): ReactNode {
  return useMay()(call) ? <Link to={to}>{children}</Link> : children;
}

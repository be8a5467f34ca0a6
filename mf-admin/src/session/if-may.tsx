import type { RouteName } from '@rigshop/shell-api/client';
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

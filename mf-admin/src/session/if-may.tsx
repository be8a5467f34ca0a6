import type { ReactNode } from 'react';
import { useMay, type Call } from './use-session';

/** Shown only to the roles that include the call. */
export function IfMay({ call, children }: { call: Call; children: ReactNode }): ReactNode {
  return useMay()(call) && children;
}

import type { Settings } from '@rigshop/contracts/catalog';
import { useRouteLoaderData } from 'react-router-dom';

/** The shop's settings, which the shell loads before any page renders. */
export function useSettings(): Settings {
  return useRouteLoaderData('shell') as Settings;
}

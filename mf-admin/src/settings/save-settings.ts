import type { Settings } from '@rigshop/contracts/catalog';
import { ApiFailure, getJson, sendJson } from '@rigshop/shell-api';
import { clashes, toPatch, type Change } from './changes';

const ATTEMPTS = 3;

export const SETTINGS_QUERY = {
  queryKey: ['settings'],
  queryFn: () => getJson<Settings>('/api/admin/settings'),
};

/** Nothing was saved, because someone else has changed the same settings. */
export class Clash extends ApiFailure {
  constructor(
    readonly paths: Change['path'][],
    readonly current: Settings,
  ) {
    super(409, { code: 'settings_changed', message: 'Someone else changed the same settings' });
  }
}

/** A colleague's change to other settings stands beside these, and so does the day's euro rate. */
export async function saveSettings(changes: Change[], attemptsLeft = ATTEMPTS): Promise<Settings> {
  const current = await SETTINGS_QUERY.queryFn();
  const paths = clashes(changes, current);
  if (paths.length > 0) throw new Clash(paths, current);
  const patch = { ...toPatch(changes), version: current.version };
  return sendJson<Settings>('/api/admin/settings', patch, { method: 'PATCH' }).catch((error: unknown) => {
    const wasOvertaken = error instanceof ApiFailure && error.code === 'settings_changed';
    if (!wasOvertaken || attemptsLeft === 1) throw error;
    return saveSettings(changes, attemptsLeft - 1);
  });
}

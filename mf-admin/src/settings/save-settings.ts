import type { Settings } from '@rigshop/contracts/catalog';
import { ApiFailure, getJson, sendJson } from '@rigshop/shell-api';
import { conflictsOf } from '../forms/conflicts';
import { toPatch, type Change } from './changes';

export const SETTINGS_QUERY = {
  queryKey: ['settings'],
  queryFn: () => getJson<Settings>('/api/admin/settings'),
};

export function patchSettings(body: object): Promise<Settings> {
  return sendJson('/api/admin/settings', body, { method: 'PATCH' });
}

/** Nothing was saved, because someone else has changed the same settings. */
export class Clash extends ApiFailure {
  constructor(
    readonly paths: string[],
    readonly current: Settings,
  ) {
    super(409, { code: 'settings_changed', message: 'Someone else changed the same settings' });
  }
}

/** A colleague's change to other settings stands beside these, and so does the day's euro rate. */
export function saveSettings(changes: Change[]): Promise<Settings> {
  return patchSettings({ ...toPatch(changes), was: toPatch(changes, 'from') }).catch(
    async (error: unknown) => {
      const paths = conflictsOf(error);
      throw paths.length > 0 ? new Clash(paths, await SETTINGS_QUERY.queryFn()) : error;
    },
  );
}

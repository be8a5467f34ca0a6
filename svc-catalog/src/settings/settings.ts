import { settingsEvents, type Settings, type SettingsChange } from '@rigshop/contracts/catalog';
import { PLAUSIBLE, settingAt } from '@rigshop/contracts/demo-values';
import type { StaffMember } from '@rigshop/contracts/gateway';
import { values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit, publish } from '@rigshop/service-kit/outbox';
import { refuseStale } from '@rigshop/service-kit/stale';
import { raiseVersion } from '../catalogue-version';
import { SettingsVersions } from '../db/schema';
import { LIVE_SETTINGS } from '../seed/settings';

export async function readSettings(sql: Sql): Promise<Settings> {
  const { version, document } = await sql.findOneOrFail(SettingsVersions, {
    where: {},
    order: { version: 'DESC' },
  });
  // A setting that is newer than the stored ones has its default.
  return {
    version,
    ...document,
    invoicing: { ...LIVE_SETTINGS.invoicing, ...document.invoicing },
    delivery: { ...LIVE_SETTINGS.delivery, ...document.delivery },
    expiry: { ...LIVE_SETTINGS.expiry, ...document.expiry },
  };
}

/** The settings that the owner has saved as their own, of those where the demo's value might be. */
export function readConfirmed(sql: Sql): Promise<string[]> {
  return values(sql, 'SELECT unnest(confirmed_settings) FROM catalogue');
}

async function saveNext(sql: Sql, { version: last, ...document }: Settings): Promise<Settings> {
  const version = last + 1;
  await sql.insert(SettingsVersions, { version, document });
  await publish(sql, settingsEvents.changed, { version });
  return { version, ...document };
}

export async function setEuroRate(
  sql: Sql,
  rate: { eurPerRon: number; euroRateDate: string },
): Promise<void> {
  await raiseVersion(sql);
  const current = await readSettings(sql);
  const { euroRateSource, euroRateDate } = current.payments;
  if (euroRateSource === 'bnr' && rate.euroRateDate > (euroRateDate ?? ''))
    await saveNext(sql, { ...current, payments: { ...current.payments, ...rate } });
}

/** A rate that the owner types is a fixed one, and no longer the National Bank's of some day. */
function changedPayments(
  current: Settings['payments'],
  change: SettingsChange['payments'] = {},
): Settings['payments'] {
  const typed = change.eurPerRon !== undefined && change.eurPerRon !== current.eurPerRon;
  return { ...current, ...(typed && { euroRateSource: 'fixed', euroRateDate: null }), ...change };
}

export async function changeSettings(
  sql: Sql,
  { was, ...change }: SettingsChange,
  staff: StaffMember,
): Promise<Settings> {
  // First, because its lock makes two edits take turns.
  await raiseVersion(sql);
  const current = await readSettings(sql);
  if (change.version !== undefined && change.version !== current.version) {
    throw new ApiError(409, 'settings_changed', 'Someone else changed the settings. Read them again');
  }
  refuseStale(current, { change, was }, { byPart: Object.keys(current), code: 'settings_changed' });
  const names = Object.keys(LIVE_SETTINGS) as (keyof typeof LIVE_SETTINGS)[];
  const sections = names.map((name) => [name, { ...current[name], ...change[name] }]);
  const payments = changedPayments(current.payments, change.payments);
  const saved = await saveNext(sql, { ...current, ...Object.fromEntries(sections), payments });
  await sql.query(
    'UPDATE catalogue SET confirmed_settings = ARRAY(SELECT DISTINCT unnest(confirmed_settings || $1::text[]))',
    [PLAUSIBLE.filter((path) => settingAt(change, path) !== undefined)],
  );
  await audit(sql, staff, 'settings.change', String(saved.version), change);
  return saved;
}

import { settingsEvents, type Settings, type SettingsChange } from '@rigshop/contracts/catalog';
import type { StaffMember } from '@rigshop/contracts/gateway';
import type { Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { audit, publish } from '@rigshop/service-kit/outbox';
import { raiseVersion } from '../catalogue-version';
import { SettingsVersions } from '../db/schema';

export async function readSettings(sql: Sql): Promise<Settings> {
  const { version, document } = await sql.findOneOrFail(SettingsVersions, {
    where: {},
    order: { version: 'DESC' },
  });
  return { version, ...document };
}

export async function changeSettings(
  sql: Sql,
  change: SettingsChange,
  staff: StaffMember,
): Promise<Settings> {
  // First, because its lock makes two edits take turns.
  await raiseVersion(sql);
  const current = await readSettings(sql);
  if (change.version !== undefined && change.version !== current.version) {
    throw new ApiError(409, 'settings_changed', 'Someone else changed the settings. Read them again');
  }
  const version = current.version + 1;
  const document = {
    shop: { ...current.shop, ...change.shop },
    hours: { ...current.hours, ...change.hours },
    company: { ...current.company, ...change.company },
    bank: { ...current.bank, ...change.bank },
    invoicing: { ...current.invoicing, ...change.invoicing },
    delivery: { ...current.delivery, ...change.delivery },
    policies: { ...current.policies, ...change.policies },
    about: { ...current.about, ...change.about },
    apps: { ...current.apps, ...change.apps },
    payments: { ...current.payments, ...change.payments },
  };
  await sql.insert(SettingsVersions, { version, document });
  await publish(sql, settingsEvents.changed, { version });
  await audit(sql, staff, { action: 'settings.change', subject: String(version), details: change });
  return { version, ...document };
}

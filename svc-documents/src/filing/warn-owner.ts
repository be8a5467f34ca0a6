import type { FilingTasks } from '@rigshop/contracts/documents';
import { dayOf } from '@rigshop/romania/calendar';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { Dependencies } from '../dependencies';
import { queueMails } from '../mail/queue-mail';
import { filingTasks } from './filing-tasks';
import { SHOP } from './warning-mail';

/** Once a day while a document needs the owner, and once a week while the authorisation is about to end. */
function causeOf({ due, rejected, blocked, grantDaysLeft }: FilingTasks, now: Date): string | null {
  if (due.count + rejected.count + blocked.count > 0) return dayOf(now);
  if (grantDaysLeft === null) return null;
  return `grant ${now.getUTCFullYear()} ${Math.max(Math.ceil(grantDaysLeft / 7), 0)}`;
}

/** While there is no authorisation: new keys, or a new ENCRYPTION_SECRET, take it from a shop that was filing. */
async function hasLostGrant(sql: Sql): Promise<boolean> {
  return (await rows(sql, "SELECT FROM filing_services WHERE service = 'production'")).length > 0;
}

/** An owner who trusts the shop to file may not look at Today. */
export async function warnOwner(dependencies: Dependencies): Promise<void> {
  const { database, anaf, now, wakeWorkers } = dependencies;
  if (!((await anaf())?.counts ?? (await hasLostGrant(database.manager)))) return;
  const message = await filingTasks(dependencies);
  const cause = causeOf(message, now());
  if (!cause) return;
  await queueMails(database.manager, SHOP, [{ kind: 'shop_e_factura', cause, message }], now());
  wakeWorkers();
}

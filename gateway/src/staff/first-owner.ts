import { SetupError } from '@rigshop/service-kit/config';
import type { Database } from '@rigshop/service-kit/database';
import { randomUUID } from 'node:crypto';
import type { Config } from '../config';
import { Staff } from '../db/schema';
import { hashAnyPassword, passwordWeakness } from '@rigshop/service-kit/passwords';

/** `ADMIN_*` name the first owner only. Once there is staff, they change nothing. */
export async function createFirstOwner(
  database: Database,
  { ADMIN_EMAIL, ADMIN_PASSWORD, SHOP_MODE }: Config,
): Promise<void> {
  if (await database.manager.exists(Staff)) return;
  if (!ADMIN_EMAIL || !ADMIN_PASSWORD)
    throw new SetupError('Set ADMIN_EMAIL and ADMIN_PASSWORD for the first owner.');
  const weakness = SHOP_MODE === 'live' ? await passwordWeakness(ADMIN_PASSWORD) : null;
  if (weakness) throw new SetupError(`SHOP_MODE=live refuses this ADMIN_PASSWORD: ${weakness}.`);

  const passwordHash = await hashAnyPassword(ADMIN_PASSWORD);
  const owner = { id: randomUUID(), email: ADMIN_EMAIL, role: 'owner' as const, passwordHash };
  await database.createQueryBuilder().insert().into(Staff).values(owner).orIgnore().execute();
}

import { SetupError } from '@rigshop/service-kit/config';
import { hashPassword } from '@rigshop/service-kit/passwords';
import { randomBytes } from 'node:crypto';
import { withCluster } from './launcher/cluster';
import type { LauncherConfig } from './launcher/config';
import { forgetFirstPassword } from './launcher/secrets';
import type { Say } from './say';
import { gateway } from './services';

/** The way back in when no mail can be sent and no other owner can help. Whoever can run it already holds the database. */
export function resetPassword(
  config: LauncherConfig,
  { email, endTwoStep }: { email: string | undefined; endTwoStep: boolean },
  say: Say,
): Promise<void> {
  return withCluster(config, say, async (cluster) => {
    const staff = await gateway.listStaff(cluster.of('gateway'));
    const [chosen, another] = staff.filter((each) =>
      email ? each.email === email.trim().toLowerCase() : each.role === 'owner',
    );
    if (!chosen || another)
      throw new SetupError(`Name one of the staff: ${staff.map((each) => each.email).join(', ')}`);

    const password = randomBytes(10).toString('hex');
    const passwordHash = await hashPassword(password);
    await cluster.transaction('gateway', (db) => gateway.resetPassword(db, chosen, passwordHash, endTwoStep));
    forgetFirstPassword(config.DATA_DIR, chosen.email);
    say(
      `The new password of ${chosen.email} is ${password}\nIt is not shown again. Change it under Account in the back office.`,
    );
    if (chosen.twoStep && !endTwoStep)
      say('Signing in still takes a code. For a lost phone, add --no-two-step.');
  });
}

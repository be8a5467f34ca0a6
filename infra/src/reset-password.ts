import { SetupError } from '@rigshop/service-kit/config';
import { hashPassword } from '@rigshop/service-kit/passwords';
import { randomBytes } from 'node:crypto';
import { withCluster } from './launcher/cluster';
import type { LauncherConfig } from './launcher/config';
import { forgetFirstPassword } from './launcher/secrets';
import type { Say } from './say';

/** The way back in when no mail can be sent and no other owner can help. Whoever can run it already holds the database. */
export function resetPassword(
  config: LauncherConfig,
  { email, endTwoStep }: { email: string | undefined; endTwoStep: boolean },
  say: Say,
): Promise<void> {
  return withCluster(config, say, async (cluster) => {
    const staff = await cluster.query<{ id: string; email: string; role: string; twoStep: boolean }>(
      'gateway',
      'SELECT id, email, role, two_step AS "twoStep" FROM staff ORDER BY email',
    );
    const [chosen, another] = staff.filter((each) =>
      email ? each.email === email.trim().toLowerCase() : each.role === 'owner',
    );
    if (!chosen || another)
      throw new SetupError(`Name one of the staff: ${staff.map((each) => each.email).join(', ')}`);

    const password = randomBytes(10).toString('hex');
    const passwordHash = await hashPassword(password);
    await cluster.transaction('gateway', async (client) => {
      await client.query('UPDATE staff SET password_hash = $2 WHERE id = $1', [chosen.id, passwordHash]);
      if (endTwoStep)
        await client.query(
          "UPDATE staff SET two_step = false, totp_secret = NULL, recovery_hashes = '{}' WHERE id = $1",
          [chosen.id],
        );
      for (const table of ['sessions', 'password_links'])
        await client.query(`DELETE FROM ${table} WHERE staff_id = $1`, [chosen.id]);
      await client.query('DELETE FROM throttles');
      await client.query(
        `INSERT INTO audit_log (id, staff_id, staff_email, action, subject, details, occurred_at)
         VALUES (gen_random_uuid(), $1, $2, 'account.reset-on-server', $2, $3, now())`,
        [chosen.id, chosen.email, { endTwoStep }],
      );
    });
    forgetFirstPassword(config.DATA_DIR, chosen.email);
    say(
      `The new password of ${chosen.email} is ${password}\nIt is not shown again. Change it under Account in the back office.`,
    );
    if (chosen.twoStep && !endTwoStep)
      say('Signing in still takes a code. For a lost phone, add --no-two-step.');
  });
}

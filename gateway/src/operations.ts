import { countRows, type Db, type Operations } from '@rigshop/service-kit/operations';
import { EVENT_TABLE_RULES } from '@rigshop/service-kit/table-rules';
import { tables } from './db/tables';

interface Account {
  id: string;
  email: string;
  role: string;
  twoStep: boolean;
}

export const gateway = {
  tables: { ...EVENT_TABLE_RULES, ...tables },

  countStaff: (db: Db): Promise<number> => countRows(db, 'staff'),

  listStaff: (db: Db): Promise<Account[]> =>
    db.query('SELECT id, email, role, two_step AS "twoStep" FROM staff ORDER BY email'),

  async staffWithWeakPasswords(db: Db): Promise<string[]> {
    const staff = await db.query<{ email: string }>(
      "SELECT email FROM staff WHERE password_hash LIKE '%$weak' ORDER BY email",
    );
    return staff.map(({ email }) => email);
  },

  /** Each field that these actions have named, by their subject. */
  auditedFields: (
    db: Db,
    actions: string[],
  ): Promise<{ action: string; subject: string; field: string | null }[]> =>
    db.query(
      `SELECT DISTINCT action, subject, field FROM audit_log LEFT JOIN jsonb_object_keys(details) AS field ON true
       WHERE action = ANY ($1)`,
      [actions],
    ),

  async resetPassword(
    db: Db,
    { id, email }: Account,
    passwordHash: string,
    endTwoStep: boolean,
  ): Promise<void> {
    await db.query('UPDATE staff SET password_hash = $2 WHERE id = $1', [id, passwordHash]);
    if (endTwoStep)
      await db.query(
        "UPDATE staff SET two_step = false, totp_secret = NULL, recovery_hashes = '{}' WHERE id = $1",
        [id],
      );
    for (const table of ['sessions', 'password_links'])
      await db.query(`DELETE FROM ${table} WHERE staff_id = $1`, [id]);
    await db.query('DELETE FROM throttles');
    await db.query(
      `INSERT INTO audit_log (id, staff_id, staff_email, action, subject, details, occurred_at)
       VALUES (gen_random_uuid(), $1, $2, 'account.reset-on-server', $2, $3, now())`,
      [id, email, { endTwoStep }],
    );
  },
} satisfies Operations;

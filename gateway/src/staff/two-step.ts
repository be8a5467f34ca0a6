import type { TwoStepSecret } from '@rigshop/contracts/staff';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { sha256 } from '@rigshop/service-kit/seal';
import { randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { create as createQrCode } from 'qrcode';
import { guarded } from '../access/throttle';
import { writeAudit } from '../audit/audit-log';
import { Staff, type StaffRow } from '../db/schema';
import type { Dependencies } from '../dependencies';

const RECOVERY_CODES = 10;

/** People type a code with its spaces and dashes, in either case. */
function plain(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}

/** The half-minute that the code belongs to, if that is this one or a neighbour. */
function stepOf({ cipher }: Dependencies, { totpSecret }: StaffRow, code: string): number | null {
  if (!totpSecret || !/^\d{6}$/.test(plain(code))) return null;
  const totp = new TOTP({ secret: cipher.decrypt(totpSecret) });
  const timestamp = Date.now();
  const drift = totp.validate({ token: plain(code), timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

/** Takes a code from the app or a recovery code. One statement checks and spends it, so it works once on any replica. */
export function spendCode(dependencies: Dependencies, staff: StaffRow, code: string): Promise<void> {
  const sql = dependencies.database.manager;
  return guarded(dependencies, [{ key: `code of ${staff.id}`, maxAttempts: 10 }], async () => {
    const step = stepOf(dependencies, staff, code);
    const [change, condition] =
      step === null
        ? ['recovery_hashes = array_remove(recovery_hashes, $2)', '$2 = ANY (recovery_hashes)']
        : ['totp_step = $2', 'totp_step < $2'];
    const spent = await rows(sql, `UPDATE staff SET ${change} WHERE id = $1 AND ${condition} RETURNING id`, [
      staff.id,
      step ?? sha256(plain(code)),
    ]);
    if (spent.length === 0) throw new ApiError(401, 'wrong_code');
    if (step === null) await writeAudit(sql, staff, 'account.recovery-code', staff.email);
  });
}

function draw(text: string): TwoStepSecret['qrCode'] {
  const { size, data } = createQrCode(text).modules;
  const squares = [...data].map((isDark, at) =>
    isDark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : '',
  );
  return { size, path: squares.join('') };
}

export async function beginTwoStep(
  { database, cipher, config }: Dependencies,
  { id, email }: StaffRow,
): Promise<TwoStepSecret> {
  const totp = new TOTP({ issuer: new URL(config.PUBLIC_URL).hostname, label: email, secret: new Secret() });
  const secret = totp.secret.base32;
  const totpSecret = cipher.encrypt(secret);
  const { affected } = await database.manager.update(Staff, { id, twoStep: false }, { totpSecret });
  if (!affected) throw new ApiError(409, 'two_step_on', 'Turn two-step sign-in off first');
  return { secret, uri: totp.toString(), qrCode: draw(totp.toString()) };
}

/** Answers with the recovery codes. Each has 80 random bits, so a plain hash keeps it safe. */
export async function confirmTwoStep(
  dependencies: Dependencies,
  sql: Sql,
  id: string,
  code: string,
): Promise<string[]> {
  const staff = await sql.findOneOrFail(Staff, { where: { id }, lock: { mode: 'for_no_key_update' } });
  if (staff.twoStep) throw new ApiError(409, 'two_step_on', 'Two-step sign-in is already on');
  const totpStep = stepOf(dependencies, staff, code);
  if (totpStep === null) throw new ApiError(401, 'wrong_code');
  const secrets = Array.from({ length: RECOVERY_CODES }, () => randomBytes(10).toString('hex'));
  await sql.update(Staff, { id }, { twoStep: true, totpStep, recoveryHashes: secrets.map(sha256) });
  return secrets.map((secret) => secret.replace(/.{5}(?=.)/g, '$&-'));
}

export async function endTwoStep(sql: Sql, id: string): Promise<void> {
  await sql.update(Staff, { id }, { twoStep: false, totpSecret: null, recoveryHashes: [] });
}

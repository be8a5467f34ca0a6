import { z } from 'zod';

const off = z.boolean().default(false);
const ms = z.int().min(0).default(0);

function oneOf<const Choice extends string | number>(
  choices: Choice[],
): z.ZodDefault<z.ZodNullable<z.ZodLiteral<Choice>>> {
  return z.literal(choices).nullable().default(null);
}

/** The ways in which ANAF goes wrong. What is left out works. */
export const anafFaults = z.strictObject({
  /** Takes each call, does nothing and never answers. */
  hang: off,
  /** Does nothing, and answers each call with this status. */
  status: oneOf([204, 400, 401, 403, 429, 500, 502, 503, 504]),
  /** Does the work, and then answers HTTP 200 with this. */
  body: oneOf(['empty', 'html']),
  /** Does the work at once, and answers this much later. */
  delayMs: ms,
  /** How far its clock is behind the shop's. */
  clockBehindMs: ms,
  /** The certificate has a right to other companies only, or to none. */
  rights: oneOf(['other', 'none']),

  /** What the owner's browser comes back without. A `stale` code is over a minute old. */
  callback: oneOf(['no_code', 'no_state', 'stale']),
  wrongSecret: off,
  /** `lost_reply` makes new tokens, which nobody gets. */
  refresh: oneOf(['expired', 'lost_reply']),
  accessDays: z.number().min(0).max(365).default(90),

  /** `lost_reply` and `technical_stored` keep the upload. `dropped` and `technical` do not. */
  upload: oneOf(['lost_reply', 'dropped', 'technical', 'technical_stored', 'invalid', 'too_large']),
  /** For what is uploaded meanwhile: how long it is `in prelucrare`, and how much later it is listed. */
  processingMs: ms,
  listedAfterMs: ms,
  /** What is uploaded meanwhile ends `nok` with these errors, or is never taken up. */
  errors: z.array(z.string().max(2000)).max(50).default([]),
  notTaken: off,
  /** It takes the same file twice. */
  missesDuplicates: off,

  statusError: oneOf(['unknown', 'not_yours', 'quota']),
  download: oneOf(['unknown', 'not_yours', 'quota', 'expired', 'cut_off', 'only_seal', 'seal_first']),
  pageSize: z.int().min(1).max(500).default(500),
});
export type AnafFaults = z.infer<typeof anafFaults>;

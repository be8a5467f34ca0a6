import { z } from 'zod';

/** Every call that edits something takes this, so that a stale form cannot undo a colleague's change. */
export const was = z
  .record(z.string().max(40), z.unknown())
  .optional()
  .describe('Fields as the caller last read them. If someone has changed one since, the answer is a 409');

/** Whether the dearest checks run in full, as they do for `npm run test:thorough` and for screenshots. */
export const THOROUGH = Boolean(process.env.THOROUGH || process.env.SCREENSHOTS);

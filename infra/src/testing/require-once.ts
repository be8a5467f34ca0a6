import path from 'node:path';
import { runInThisContext } from 'node:vm';
import { ROOT } from '../workspaces';

/** `open-shop.ts` with every service in it, which each run makes anew. Jest leaves this folder out of stack traces. */
export const SHOP_BUNDLE = path.join(ROOT, 'infra/node_modules/.cache/open-shop.js');

/**
 * Node's own `require`. Jest's would load and compile the services again for every test file,
 * which takes longer than most files' tests.
 */
export const requireOnce = (runInThisContext('process') as NodeJS.Process)
  .getBuiltinModule('node:module')
  .createRequire(SHOP_BUNDLE);

import { spawnSync } from 'node:child_process';
import { prepare, root } from './prepare.mjs';

await prepare();
// Jest compiles each test file's modules anew, which fills V8's small default nursery many times over.
const jest = [
  '--min-semi-space-size=32',
  '--single-threaded-gc',
  'node_modules/jest/bin/jest.js',
  ...process.argv.slice(2),
];
process.exit(spawnSync(process.execPath, jest, { cwd: root, stdio: 'inherit' }).status ?? 1);

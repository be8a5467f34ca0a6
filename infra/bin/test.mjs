import { spawnSync } from 'node:child_process';
import { prepare, root } from './prepare.mjs';

await prepare();
const jest = ['node_modules/jest/bin/jest.js', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, jest, { cwd: root, stdio: 'inherit' }).status ?? 1);

import { answersOk, reservePorts, ROOT, runCommand } from '@rigshop/infra/testing/launch';
import { eventually } from '@rigshop/infra/testing/eventually';
import { OWNER } from '@rigshop/infra/testing/shop-client';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test('the package, installed in an empty folder, sells, backs up and finds nothing wrong', async () => {
  const outer = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local)/i.test(name),
  );
  const PORT = String((await reservePorts()).of('shop'));
  const env = {
    ...Object.fromEntries(outer),
    PORT,
    DATA_DIR: '',
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
  };
  const inFolder = (command: string, ...args: string[]) => runCommand(command, args, { cwd: folder, env });

  await runCommand('npm', ['pack', '--loglevel=error', '--pack-destination', folder], { cwd: ROOT });
  const [tarball] = readdirSync(folder);
  writeFileSync(path.join(folder, 'package.json'), '{}');
  await inFolder('npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`);
  expect(
    ['rigshop/infra/src', 'webpack'].filter((each) => existsSync(path.join(folder, 'node_modules', each))),
  ).toEqual([]);
  expect(await inFolder('npx', '--no', '--', 'rigshop', '--help')).toMatch(
    /start[^]*doctor[^]*backup[^]*restore/,
  );

  const rigshop = path.join(folder, 'node_modules/.bin/rigshop');
  const shop = spawn(rigshop, ['start'], { cwd: folder, env, stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = once(shop, 'close');
  try {
    const url = `http://127.0.0.1:${PORT}`;
    await eventually(async () => expect(await answersOk(`${url}/api/health`)).toBe(true), 180_000);
    expect(
      await inFolder(path.join(ROOT, 'infra/docker/one-sale.sh'), url, OWNER.email, OWNER.password),
    ).toContain('has been mailed');
    expect(await inFolder(rigshop, 'backup')).toContain('Backed up');
    expect(await inFolder(rigshop, 'doctor')).toContain('Nothing is wrong');
  } finally {
    shop.kill('SIGINT');
    await ended;
  }
}, 400_000);

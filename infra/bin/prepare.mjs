// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  process.stderr.write(`${message}\n`);
  process.exit(1);
}

/**
 * @param {string} file
 * @returns {string}
 */
function readIfThere(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

/** @returns {void} */
function installPackages() {
  const stamp = path.join(root, 'node_modules/.rigshop-lock');
  const lockHash = () =>
    createHash('sha256')
      .update(readFileSync(path.join(root, 'package-lock.json')))
      .digest('hex');
  if (readIfThere(stamp) === lockHash()) return;

  process.stdout.write('Installing packages\n');
  const verb = existsSync(path.join(root, 'node_modules/.package-lock.json')) ? 'install' : 'ci';
  // Settings of an outer `npm test -w …` would narrow this install to one workspace.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_workspace/i.test(name)),
  );
  const { status } = spawnSync('npm', [verb, '--include=dev', '--ignore-scripts', '--loglevel=error'], {
    cwd: root,
    env,
    stdio: 'inherit',
  });
  if (status !== 0) fail(`Installing the packages failed. Run: npm ${verb}`);
  writeFileSync(stamp, lockHash());
}

/** @returns {Promise<void>} */
async function bundleCommands() {
  const esbuild = await import('esbuild');
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['infra/src/cli.ts', 'infra/src/developer-cli.ts', 'infra/src/builder.ts'],
    outdir: 'infra/dist',
    external: [
      'autocannon',
      'webpack',
      'esbuild',
      'minimizer-webpack-plugin',
      'mini-css-extract-plugin',
      'subset-font',
      '@module-federation/*',
    ],
    bundle: true,
    platform: 'node',
    minifyWhitespace: true,
    write: false,
    logLevel: 'error',
  });
  await esbuild.stop();
  mkdirSync(path.join(root, 'infra/dist'), { recursive: true });
  for (const { path: file, text } of outputFiles.filter(
    (output) => readIfThere(output.path) !== output.text,
  )) {
    // Renamed into place, because another shop may be starting from this folder.
    writeFileSync(`${file}.${process.pid}`, text);
    renameSync(`${file}.${process.pid}`, file);
  }
}

/** Makes a fresh clone ready to run the `rigshop` command. The package comes ready. */
export async function prepare() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`rigshop needs Node 20.19 or newer; this is ${process.version}.`);
  if (process.platform === 'win32') fail('rigshop runs on Linux and macOS. On Windows, run it inside WSL.');
  if (!existsSync(path.join(root, 'infra/src'))) return;
  installPackages();
  await bundleCommands();
}

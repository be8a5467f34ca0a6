import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';

export const CONFIG_FILE = 'config.env';

const TEMPLATE = `# Read at each start. Remove the # before a line to use it, and keep the quotes.
# PUBLIC_URL="https://shop.example"
# Mail, payments and couriers are connected at /admin/connections. Keys that are set here win over those.
`;

function textOf(dataDir: string): string | undefined {
  const file = path.join(dataDir, CONFIG_FILE);
  try {
    return existsSync(file) ? readFileSync(file, 'utf8').replace(/^\uFEFF/, '') : undefined;
  } catch (error) {
    throw new SetupError(`${file} cannot be read: ${errorMessage(error)}`);
  }
}

/** The variables that a shop keeps in its own folder, so that a plain `npm start` has them. */
export function readConfigFile(dataDir: string): NodeJS.ProcessEnv {
  const lines = (textOf(dataDir) ?? '').split(/\r?\n/).map((line) => line.trim());
  // Line by line, because Node's parser lets a faulty line swallow the next one without a word.
  const entries = lines.flatMap((line, at) => {
    if (line === '' || line.startsWith('#')) return [];
    if (!/^(export +)?[A-Z][A-Z0-9_]* *= *("[^"]*"|'[^']*'|[^\s#"'“”„]*)( +#.*)?$/.test(line))
      throw new SetupError(`Write line ${at + 1} of ${path.join(dataDir, CONFIG_FILE)} as NAME="value".`);
    return Object.entries(parseEnv(line.replace(/ *= */, '=')) as NodeJS.ProcessEnv);
  });
  return Object.fromEntries(entries);
}

/** The owner's other lines stay as they are. */
export function writeLiveMode(dataDir: string): void {
  const file = path.join(dataDir, CONFIG_FILE);
  const others = (textOf(dataDir) ?? TEMPLATE).replace(/^ *(export +)?SHOP_MODE *=.*\r?\n?/gm, '').trim();
  writeFileSync(`${file}.next`, `SHOP_MODE=live\n${others}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.next`, file);
}

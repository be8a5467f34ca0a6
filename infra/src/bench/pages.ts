import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { reservePorts } from '../launcher/ports';
import { provide } from '../programs/provide';
import { runCommand } from '../run-command';
import { say } from '../say';
import { launch } from '../testing/launch';

const PAGES = { Home: '/', List: '/products', Detail: '/products/quantum-vector' };
const RUNS = 5;
const CHROMIUM_FLAGS = '--headless --disable-quic --disable-background-networking --disable-component-update';

interface Report {
  categories: Record<string, { score: number }>;
  audits: Record<
    string,
    { numericValue?: number; details?: { items?: { url: string; resourceType: string }[] } }
  >;
}

const score =
  (name: string) =>
  (report: Report): number =>
    (report.categories[name]?.score ?? 0) * 100;
const metric =
  (name: string) =>
  (report: Report): number =>
    report.audits[name]?.numericValue ?? NaN;

const COLUMNS: [title: string, read: (report: Report) => number, decimals: number][] = [
  ['Performance', score('performance'), 0],
  ['Accessibility', score('accessibility'), 0],
  ['Best practices', score('best-practices'), 0],
  ['SEO', score('seo'), 0],
  ['LCP ms', metric('largest-contentful-paint'), 0],
  ['TBT ms', metric('total-blocking-time'), 0],
  ['CLS', metric('cumulative-layout-shift'), 3],
];

async function audit(url: string, file: string): Promise<Report> {
  const cli = createRequire(__filename).resolve('lighthouse/cli/index.js');
  const flags = process.getuid?.() === 0 ? `${CHROMIUM_FLAGS} --no-sandbox` : CHROMIUM_FLAGS;
  const args = [
    url,
    '--quiet',
    '--no-enable-error-reporting',
    '--output=json',
    `--output-path=${file}`,
    `--chrome-flags=${flags}`,
  ];
  const CHROME_PATH = process.env.CHROMIUM_PATH || (await provide('chromium', say));
  await runCommand(process.execPath, [cli, ...args], { env: { ...process.env, CHROME_PATH } });
  return JSON.parse(readFileSync(file, 'utf8')) as Report;
}

/** Every script that the page fetched, each compressed alone with gzip -9. */
async function scriptKilobytes({ audits }: Report): Promise<number> {
  const scripts =
    audits['network-requests']?.details?.items?.filter(({ resourceType }) => resourceType === 'Script') ?? [];
  const bodies = await Promise.all(
    [...new Set(scripts.map(({ url }) => url))].map(async (url) => (await fetch(url)).arrayBuffer()),
  );
  return bodies.reduce((total, body) => total + gzipSync(body, { level: 9 }).length, 0) / 1000;
}

/** The median, with the range when the runs differ. */
function summarise(values: number[], decimals: number): string {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(decimals));
  const median = sorted[Math.floor(sorted.length / 2)] ?? '';
  return sorted[0] === sorted.at(-1) ? median : `${median} (${sorted[0]}–${sorted.at(-1)})`;
}

/** Lighthouse's mobile audit of a new demo shop, as a Markdown table. */
export async function benchPages(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'rigshop-bench-'));
  const PORT = String((await reservePorts()).of('shop'));
  const shop = launch({ DATA_DIR: path.join(folder, 'data'), PORT });
  try {
    if (!(await shop.opened)) throw new Error(shop.output());
    say(
      `| Page | JavaScript KB | ${COLUMNS.map(([title]) => title).join(' | ')} |\n|${'---|'.repeat(COLUMNS.length + 2)}`,
    );
    for (const [name, page] of Object.entries(PAGES)) {
      const reports: Report[] = [];
      while (reports.length < RUNS)
        reports.push(await audit(`http://127.0.0.1:${PORT}${page}`, path.join(folder, 'report.json')));
      const scripts = summarise(await Promise.all(reports.map(scriptKilobytes)), 1);
      say(
        `| ${name} | ${scripts} | ${COLUMNS.map(([, read, decimals]) => summarise(reports.map(read), decimals)).join(' | ')} |`,
      );
    }
  } finally {
    shop.signal('SIGINT');
    await shop.exitCode;
    rmSync(folder, { recursive: true });
  }
}

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { provide } from '../programs/provide';
import { runCommand } from '../run-command';
import { say } from '../say';
import { newFolder, whileOpen } from './bench-shop';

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

const score = (report: Report, name: string): number => (report.categories[name]?.score ?? 0) * 100;
const metric = (report: Report, name: string): number => report.audits[name]?.numericValue ?? NaN;

const COLUMNS: [title: string, read: typeof score, name: string, decimals: number][] = [
  ['Performance', score, 'performance', 0],
  ['Accessibility', score, 'accessibility', 0],
  ['Best practices', score, 'best-practices', 0],
  ['SEO', score, 'seo', 0],
  ['LCP ms', metric, 'largest-contentful-paint', 0],
  ['TBT ms', metric, 'total-blocking-time', 0],
  ['CLS', metric, 'cumulative-layout-shift', 3],
];

async function audit(url: string, file: string): Promise<Report> {
  const cli = createRequire(__filename).resolve('lighthouse/cli/index.js');
  const flags = process.getuid?.() === 0 ? `${CHROMIUM_FLAGS} --no-sandbox` : CHROMIUM_FLAGS;
  const output = ['--quiet', '--no-enable-error-reporting', '--output=json', `--output-path=${file}`];
  const CHROME_PATH = process.env.CHROMIUM_PATH || (await provide('chromium', say));
  const env = { ...process.env, CHROME_PATH };
  await runCommand(process.execPath, [cli, url, ...output, `--chrome-flags=${flags}`], { env });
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
export function benchPages(): Promise<void> {
  const folder = newFolder();
  const sayRow = (...cells: string[]): void => say(`| ${cells.join(' | ')} |`);
  return whileOpen({ DATA_DIR: path.join(folder, 'data') }, async ({ url }) => {
    sayRow('Page', 'JavaScript KB', ...COLUMNS.map(([title]) => title));
    say(`|${'---|'.repeat(COLUMNS.length + 2)}`);
    for (const [title, page] of Object.entries(PAGES)) {
      const reports: Report[] = [];
      while (reports.length < RUNS) reports.push(await audit(url + page, path.join(folder, 'report.json')));
      const figures = COLUMNS.map(([, read, name, decimals]) =>
        summarise(
          reports.map((report) => read(report, name)),
          decimals,
        ),
      );
      sayRow(title, summarise(await Promise.all(reports.map(scriptKilobytes)), 1), ...figures);
    }
  });
}

import { SetupError } from '@rigshop/service-kit/config';
import path from 'node:path';
import { benchDesk } from './bench/desk';
import { benchDocuments } from './bench/documents';
import { benchFiling } from './bench/filing';
import { benchImport } from './bench/import';
import { benchLoad } from './bench/load/load';
import { benchSoak } from './bench/load/soak';
import { benchLockers } from './bench/lockers';
import { benchPages } from './bench/pages';
import { benchProfit } from './bench/profit';
import { benchPriceList } from './bench/price-list';
import { benchPricing } from './bench/pricing';
import { benchShipping } from './bench/shipping';
import { benchStart } from './bench/start';
import { benchSalesQuotes } from './bench/sales-quotes';
import { benchToBuy } from './bench/to-buy';
import { benchUpgrade } from './bench/upgrade';
import { buildStale, runBuilder } from './build/build-stale';
import { describe, findCommand, required, runCommandLine, type Command } from './commands';
import { drill } from './drill/drill';
import { evaluate } from './evaluation/evaluate';
import { say } from './say';
import { start } from './start';
import { DEPLOYABLES } from './workspaces';

const BENCHMARKS: Record<string, [measures: string, run: (chartFile?: string) => Promise<void>]> = {
  load: ['reads, searches and checkouts against bare Fastify, at two sizes of shop', benchLoad],
  soak: ['memory through ten minutes of load', benchSoak],
  start: ['the start from a fresh clone, a second start, and idle memory', benchStart],
  pages: ["the storefront's JavaScript and its Lighthouse scores", benchPages],
  documents: ['payment to invoice, PDFs a second, and memory over 500 PDFs', benchDocuments],
  filing: ['A backlog of 1,000 invoices filed with ANAF, while the shop sells', benchFiling],
  shipping: ['200 AWBs with their labels, from couriers that take 300 ms a call', benchShipping],
  desk: ["the back office's lists, searches and charts on 100,000 orders", benchDesk],
  'to-buy': ['what to buy, on 100,000 orders, 50,000 products and 150,000 offers', benchToBuy],
  'sales-quotes': ['the list and the search of 100,000 quotes', benchSalesQuotes],
  profit: ["a year's margins on 100,000 orders, and the stock's value", benchProfit],
  'price-list': ['lists of 50,000 and 200,000 offers, and the orders placed meanwhile', benchPriceList],
  pricing: ['repricing 50,000 products, and the orders placed meanwhile', benchPricing],
  lockers: ['the search of 7,000 lockers', benchLockers],
  upgrade: ['the upgrade of a released shop with 100,000 orders', benchUpgrade],
  import: ['an import of 10,000 products, and the orders placed meanwhile', benchImport],
};

function oneOf<Name extends string>(known: readonly Name[], name: string | undefined): Name {
  const found = known.find((each) => each === name);
  if (!found) throw new SetupError(`Choose one of ${known.join(', ')}${name ? `, not ${name}` : ''}.`);
  return found;
}

async function assemble([name, folder]: string[]): Promise<void> {
  const part = oneOf([...DEPLOYABLES, 'tools'], name);
  const target = path.resolve(required(folder, 'the folder to fill'));
  if (part !== 'tools') await buildStale([part], 'production', say);
  await runBuilder(['assemble', part, target]);
}

/** What needs the sources. */
const COMMANDS: Command[] = [
  { help: [['dev', 'Like start, and rebuild and reload whatever changes']], run: () => start('development') },
  {
    help: [['build [name...]', 'Build the named deployables, or all ten']],
    run: (names) =>
      buildStale(
        names.length > 0 ? names.map((name) => oneOf(DEPLOYABLES, name)) : DEPLOYABLES,
        'production',
        say,
      ),
  },
  {
    help: [['assemble <name> <folder>', "Fill a new folder with what one deployable's image holds"]],
    run: assemble,
  },
  {
    help: [
      ['contracts', 'Write docs/api, unless that breaks a client of the last commit'],
      ['contracts --against <commit>', 'The same, for a client of another commit'],
      ['contracts --allow-breaking', 'Write it anyway, for what was never released'],
    ],
    options: { against: { type: 'string' }, 'allow-breaking': { type: 'boolean' } },
    run: (_words, { against = 'HEAD', 'allow-breaking': anyway }) =>
      runBuilder(['contracts', ...(anyway ? [] : [String(against)])]),
  },
  {
    help: [['drill [--short]', 'Sell through two replicas of everything while each part is killed in turn']],
    options: { short: { type: 'boolean' } },
    run: async (_words, { short }) => {
      await buildStale(DEPLOYABLES, 'production', say);
      const { faults } = await drill({ form: short ? 'short' : 'full', say });
      process.exitCode = faults.length > 0 ? 1 : 0;
    },
  },
  {
    help: [['evaluate [rules|model]', 'Score one of the two assistants on the evaluation set']],
    run: ([name = 'rules']) => evaluate(oneOf(['rules', 'model'], name)),
  },
  {
    help: [
      ...Object.entries(BENCHMARKS).map(([name, [measures]]): [string, string] => [
        `bench ${name}`,
        `Measure ${measures}`,
      ]),
      ['bench load <file>', 'Also draw the results as an SVG chart'],
    ],
    run: async ([name, chartFile]) => BENCHMARKS[oneOf(Object.keys(BENCHMARKS), name)]?.[1](chartFile),
  },
];

const [name = '--help', ...args] = process.argv.slice(2);
const command = findCommand(COMMANDS, name);

if (command) runCommandLine(command, args);
else if (['--help', '-h', 'help'].includes(name)) say(`\nIn a checkout:\n\n${describe(COMMANDS)}`);
else {
  process.stderr.write(`There is no command called ${name}. See: rigshop --help\n`);
  process.exitCode = 1;
}

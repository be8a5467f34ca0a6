import type { AdminProduct, ImportReport } from '@rigshop/contracts/catalog';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from '../say';
import { withBenchShop } from './bench-shop';
import type { Call } from './owner-calls';
import { sayRow, SHOPPERS, whileSelling } from './while-selling';

const PRODUCTS = 10_000;
const TARGET_SECONDS = 20;
const QUIET_MS = 5000;
const STOCK = 100_000;

const MAKERS = ['Vârtej', 'Șoim', 'Zefir', 'Țintă', 'Crivăț'];
const KINDS = ['Ventilator', 'Cablu', 'Tastatură', 'Sursă', 'Carcasă', 'Suport', 'Adaptor', 'Lampă'];
const PROSE = 'Răcire tăcută, montaj fără unelte și cabluri îmbrăcate în material textil. '.repeat(5);

/** As Excel saves it under Romanian settings. Every product has markup to clean and an image address, never fetched. */
function priceList(count: number, raise = 0): string {
  const rows = Array.from({ length: count }, (_none, at) => {
    const [maker, kind] = [MAKERS[at % MAKERS.length], KINDS[at % KINDS.length]];
    return [
      `${kind} ${maker} ${at}`,
      `B-${at}`,
      `${50 + (at % 3000) + raise},99 lei`,
      STOCK,
      `Accesorii ${maker} > ${kind}`,
      maker,
      `<h3>${kind}</h3><p style='margin:0'>${PROSE}</p><ul><li><b>${at} g</b></li><li>Negru</li></ul>`,
      `Masă: ${at} g|Culoare: negru|Lungime: ${at % 90} cm`,
      `https://old-shop.example/${at}.jpg`,
    ].join(';');
  });
  return ['Denumire;Cod;Preț;Stoc;Categorie;Producător;Descriere;Specificații;Imagini', ...rows].join('\r\n');
}

function send(call: Call, file: string, query = ''): Promise<ImportReport> {
  return call(`/api/admin/products/import?${query}`, file);
}

/** The product on sale is the file's first row, so the change of prices has to share it with the shoppers. */
async function measure(call: Call): Promise<void> {
  await send(call, priceList(1));
  const id = (await call<AdminProduct[]>('/api/admin/products?origin=own'))[0]?.id ?? 0;
  const [file, dearer] = [priceList(PRODUCTS + 1), priceList(PRODUCTS + 1, 10)];
  const expecting =
    (count: 'created' | 'updated' | 'unchanged', text: string, query?: string) => async (): Promise<void> => {
      const report = await send(call, text, query);
      if (report[count] < PRODUCTS)
        throw new Error(`Only ${report[count]} products were ${count}. ${report.errors[0]?.message ?? ''}`);
    };

  say(`\n${PRODUCTS} products in ${(Buffer.byteLength(file) / 1e6).toFixed(1)} MB, ${SHOPPERS} shoppers`);
  sayRow('', ['Took', 'Orders', 'Median', 'Slowest']);
  const steps = [
    await whileSelling(call, id, 'Warming up', () => sleep(QUIET_MS)),
    await whileSelling(call, id, 'No import', () => sleep(QUIET_MS)),
    await whileSelling(call, id, 'Preview', expecting('created', file, 'dryRun=true')),
  ];
  const first = await whileSelling(call, id, 'Import', expecting('created', file));
  steps.push(
    first,
    await whileSelling(call, id, 'The same file again', expecting('unchanged', file)),
    await whileSelling(call, id, 'Every price changed', expecting('updated', dearer)),
    await whileSelling(call, id, 'Export', () => call('/api/admin/products/export')),
  );

  const orders = steps.reduce((total, step) => total + step.orders, 0);
  const { stock } = await call<AdminProduct>(`/api/admin/products/${id}`);
  if (stock !== STOCK - orders) throw new Error(`${orders} orders left ${stock} of ${STOCK} units`);
  say(`\nAll ${orders} orders were placed, and the stock agrees with them`);
  say(`The import was ${first.seconds < TARGET_SECONDS ? '' : 'not '}under ${TARGET_SECONDS} s`);
}

/** An order that is refused, or a row that is, ends the run with an error. */
export function benchImport(): Promise<void> {
  return withBenchShop(({ call }) => measure(call));
}

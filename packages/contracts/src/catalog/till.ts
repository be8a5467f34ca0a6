import { z } from 'zod';
import { route, routesOf } from '../route';
import { line, ron } from '../wire';
import { unitState } from './serials';

const tillProduct = z.object({
  id: z.int(),
  name: z.string(),
  sku: z.string().nullable(),
  price: ron,
  stock: z.int().nullable().describe('Free units on the shelf. Null when stock is not tracked'),
  needsSerial: z.boolean(),
  published: z.boolean(),
});
export type TillProduct = z.infer<typeof tillProduct>;

const tillScan = z.object({
  products: z.array(tillProduct).describe('The one that has this code, or two when the code is shared'),
  unit: z
    .object({ serial: z.string(), state: unitState, orderId: z.string().nullable() })
    .nullable()
    .describe("Set when the code is a serial number of that product's"),
});
export type TillScan = z.infer<typeof tillScan>;

export const tillScanRoutes = routesOf('catalog', ['products'], {
  lookUp: route('GET /api/admin/till-scans', {
    permission: 'catalog.read',
    summary: "Say what a barcode, SKU, maker's code or serial sells, at what price, and how many are free",
    query: z.object({ code: line(200).min(1) }),
    reply: tillScan,
  }),
});

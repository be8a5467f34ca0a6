import { writeFileSync } from 'node:fs';
import { CASES } from './cases';
import { COOLING } from './cooling';
import type { DemoProduct } from './demo-product';
import { GRAPHICS_CARDS } from './graphics-cards';
import { HEADSETS } from './headsets';
import { KEYBOARDS } from './keyboards';
import { MEMORY } from './memory';
import { MICE } from './mice';
import { MONITORS } from './monitors';
import { MOTHERBOARDS } from './motherboards';
import { PCS } from './pcs';
import { POWER_SUPPLIES } from './power-supplies';
import { PROCESSORS } from './processors';
import { STORAGE } from './storage';

/** Products get their ids in this order. */
export const DEMO_PRODUCTS: DemoProduct[] = [
  ...PCS,
  ...PROCESSORS,
  ...GRAPHICS_CARDS,
  ...MOTHERBOARDS,
  ...MEMORY,
  ...STORAGE,
  ...POWER_SUPPLIES,
  ...CASES,
  ...COOLING,
  ...MONITORS,
  ...KEYBOARDS,
  ...MICE,
  ...HEADSETS,
];

/** What svc-catalog fills a new demo from, when its DEMO_PRODUCTS_FILE names it. */
export function writeDemoProducts(file: string): void {
  writeFileSync(
    file,
    JSON.stringify(DEMO_PRODUCTS.map(({ draw, ...product }) => ({ product, svg: draw() }))),
  );
}

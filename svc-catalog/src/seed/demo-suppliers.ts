import type { Sql } from '@rigshop/service-kit/database';

interface DemoSupplier {
  name: string;
  cui: string;
  address: string;
  email: string;
  leadDays: number;
  /** Starts its codes. */
  prefix: string;
  /** What it sells, at this share of the shop's price. */
  categories: string[];
  share: number;
  /** The codes on its invoices in the demo's SPV, by the shop's SKU. */
  codes: Record<string, string>;
  /** What it offers that the shop does not sell. */
  others: [code: string, name: string, brand: string, category: string, cost: number][];
}

// Invented, whoever may really have these codes. They are the firms whose invoices the demo's SPV holds.
const SUPPLIERS: DemoSupplier[] = [
  {
    name: 'Distribuitor Exemplu SRL',
    cui: '91000012',
    address: 'Strada Depozitelor 10, Sector 6, București',
    email: 'comenzi@distribuitor.example',
    leadDays: 1,
    prefix: 'DE-',
    categories: [
      'graphics-cards',
      'motherboards',
      'memory',
      'storage',
      'power-supplies',
      'monitors',
      'keyboards',
      'mice',
      'headsets',
    ],
    share: 0.69,
    codes: { 'SSD-990PRO-2T': 'DE-20417', 'RAM-D5-32-6000': 'DE-18802', 'MB-B850-TOMAHAWK': 'DE-31055' },
    others: [
      ['DE-40110', 'Tastatură mecanică Vârtej TKL, switch-uri roșii', 'Vârtej', 'Tastaturi', 189.5],
      ['DE-40234', 'Mouse fără fir Vârtej Air 2', 'Vârtej', 'Mouse-uri', 112],
      ['DE-40567', 'Căști Zefir Studio 40, cu microfon detașabil', 'Zefir', 'Căști', 164.9],
    ],
  },
  {
    name: 'Componente de Probă SA',
    cui: '91000020',
    address: 'Calea Probelor 204, Timișoara, Timiș',
    email: 'vanzari@componente.example',
    leadDays: 3,
    prefix: 'CP-',
    categories: ['processors', 'graphics-cards', 'memory', 'storage', 'cases', 'cooling'],
    share: 0.705,
    codes: {
      'CPU-R7-9800X3D': 'AM-9800X3D',
      'CPU-R5-7600': 'AM-7600',
      'COOL-PR2': 'BQ-PR2',
      'GPU-9070XT-PULSE': 'SP-9070XT',
    },
    others: [['CR-F120', 'Ventilator Crivăț 120 mm PWM', 'Crivăț', 'Răcire', 31.4]],
  },
  {
    name: 'Ambalaje Demonstrative SRL',
    cui: '91000039',
    address: 'Strada Cartonului 3, Brașov, Brașov',
    email: 'birou@ambalaje.example',
    leadDays: 2,
    prefix: '',
    categories: [],
    share: 0,
    codes: {},
    others: [],
  },
];

/** No list ever comes for them, so their offers stay fresh for as long as a supplier's can. */
const ADD_SUPPLIER = `
  WITH supplier AS (
    INSERT INTO suppliers (name, cui, address, email, lead_days, fresh_hours, demo)
    VALUES ($1, $2, $3, $4, $5, 2160, true) RETURNING id
  ), offer AS (
    SELECT coalesce($6::jsonb ->> sku, $7 || 50000 + id * 37) AS code, id AS product_id, name ->> 'ro' AS name, gtin, brand,
      NULL AS category, round(price * $9::float8 / 10) / 10 AS cost, id * (7 + $5) % 40 AS stock
    FROM products WHERE demo AND category = ANY ($8)
    UNION ALL
    SELECT row ->> 0, NULL, row ->> 1, NULL, row ->> 2, row ->> 3, (row ->> 4)::float8, 25
    FROM json_array_elements($10) AS row
  )
  INSERT INTO supplier_offers (supplier_id, code, product_id, name, gtin, brand, category, cost, stock, unit_cost, matched_by, demo)
  SELECT supplier.id, offer.*, round(cost * 100), CASE WHEN product_id IS NOT NULL THEN 'gtin' END, true
  FROM supplier, offer ORDER BY product_id`;

export async function addDemoSuppliers(sql: Sql): Promise<void> {
  for (const { name, cui, address, email, leadDays, codes, prefix, categories, share, others } of SUPPLIERS) {
    const offers = [JSON.stringify(codes), prefix, categories, share, JSON.stringify(others)];
    await sql.query(ADD_SUPPLIER, [name, cui, address, email, leadDays, ...offers]);
  }
}

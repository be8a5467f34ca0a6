import { addDays, dayOf } from '@rigshop/romania/calendar';
import type { AnafOffice } from './office';
import { supplierUbl, type Firm, type Item, type SupplierDraft } from './supplier-ubl';

const DAY_MS = 86_400_000;

// Invented, whoever may really have these codes.
export const DISTRIBUTOR: Firm = {
  name: 'Distribuitor Exemplu SRL',
  cui: 'RO91000012',
  street: 'Strada Depozitelor 10',
  city: 'SECTOR6',
  county: 'RO-B',
};
const IMPORTER: Firm = {
  name: 'Componente de Probă SA',
  cui: 'RO91000020',
  street: 'Calea Probelor 204',
  city: 'Timișoara',
  county: 'RO-TM',
};
const PACKER: Firm = {
  name: 'Ambalaje Demonstrative SRL',
  cui: 'RO91000039',
  street: 'Strada Cartonului 3',
  city: 'Brașov',
  county: 'RO-BV',
};
export const DEMO_COMPANY: Firm = {
  name: 'Magazin Demo SRL',
  cui: 'RO12345674',
  street: 'Strada Exemplului 1',
  city: 'SECTOR1',
  county: 'RO-B',
};
const IBAN = 'RO49AAAA1B31007593840000';

function item(name: string, code: string, gtin: string, quantity: number, price: number): Item {
  return { name, code, gtin, quantity, price };
}

const SSD = item('SSD Samsung 990 PRO 2TB M.2 NVMe', 'DE-20417', '2000000003207', 10, 612.4);

/** For parts that the demo sells, by their barcodes, and under the names that a distributor would give them. */
const PURCHASES: (Omit<SupplierDraft, 'issuedOn' | 'buyer'> & { daysAgo: number })[] = [
  {
    daysAgo: 12,
    number: 'DEX 104211',
    supplier: DISTRIBUTOR,
    items: [
      SSD,
      item('Memorie G.Skill Trident Z5 Neo RGB 32GB DDR5 6000', 'DE-18802', '2000000002804', 8, 538),
      item('Placă de bază MSI MAG B850 TOMAHAWK MAX WIFI', 'DE-31055', '2000000002309', 4, 869.5),
    ],
    charges: [
      { reason: 'Discount de volum', amount: -278.12 },
      { reason: 'Transport', amount: 45 },
    ],
    note: 'Marfa rămâne proprietatea furnizorului până la plata integrală.',
    attachment: {
      name: 'serii.csv',
      type: 'text/csv',
      content: Buffer.from(
        'Cod,Serie\nDE-31055,DEMO-0001\nDE-31055,DEMO-0002\nDE-31055,DEMO-0003\nDE-31055,DEMO-0004\n',
      ),
    },
  },
  {
    daysAgo: 9,
    number: 'CDP-2291',
    supplier: IMPORTER,
    items: [
      { ...item('Procesor AMD Ryzen 7 9800X3D box', 'AM-9800X3D', '2000000001005', 10, 1785), vat: 'AE' },
      { ...item('Procesor AMD Ryzen 5 7600 box', 'AM-7600', '2000000001302', 12, 631), vat: 'AE' },
      item('Cooler be quiet! Pure Rock 2', 'BQ-PR2', '2000000004907', 6, 118.2),
    ],
    note: 'Taxare inversă pentru procesoare, conform art. 331 din Codul fiscal.',
  },
  {
    daysAgo: 6,
    number: 'DEX 104388',
    supplier: DISTRIBUTOR,
    credits: 'DEX 104211',
    items: [{ ...SSD, quantity: 1, note: 'Retur: ambalaj deteriorat la transport' }],
  },
  {
    daysAgo: 3,
    number: 'CDP-2340',
    supplier: IMPORTER,
    foreign: { currency: 'EUR', rate: 5.0912 },
    items: [item('Sapphire PULSE Radeon RX 9070 XT 16GB', 'SP-9070XT', '2000000002101', 3, 512)],
    charges: [{ reason: 'Timbru verde', amount: 0.6 }],
  },
  {
    daysAgo: 0,
    number: 'AMB 0577',
    supplier: PACKER,
    items: [
      { name: 'Cutie de carton 600 x 300 x 550 mm, cinci straturi', quantity: 50, price: 9.8 },
      { name: 'Spumă expandabilă pentru transportul calculatoarelor', quantity: 40, price: 14.25 },
    ],
  },
];

/** Gives a new demo something in its SPV. */
export function addDemoPurchases(office: AnafOffice): void {
  if (office.messages.some(({ filter }) => filter === 'P')) return;
  for (const { daysAgo, ...purchase } of PURCHASES) {
    const createdAt = office.now() - daysAgo * DAY_MS - 60_000;
    const issuedOn = dayOf(new Date(createdAt));
    const terms = purchase.credits ? {} : { dueOn: addDays(issuedOn, 30), iban: IBAN };
    office.add({
      filter: 'P',
      createdAt,
      xml: supplierUbl({ ...purchase, ...terms, issuedOn, buyer: DEMO_COMPANY }),
    });
  }
}

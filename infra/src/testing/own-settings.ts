import type { SettingsChange } from '@rigshop/contracts/catalog';

/** Replaces each of the demo's placeholders, as an owner does before going live. */
export const ownSettings: SettingsChange = {
  shop: { email: 'shop@test.example', phone: '0711 111 111', address: 'Strada Testelor 9, Arad' },
  company: {
    name: 'Firma de Test SRL',
    cui: 'RO14399840',
    registerNumber: 'J02/1/2020',
    shareCapital: 200,
    address: 'Strada Testelor 9',
    city: 'Arad',
    county: 'Arad',
  },
  bank: { name: 'Banca de Test', holder: 'Firma de Test SRL', iban: 'RO66BACX0000001234567890', swift: '' },
  invoicing: { series: 'PC' },
  payments: { revolutHandle: '' },
  about: { founder: '' },
};

import { fold } from '@rigshop/romania/text';

/** Nobody's real details are these. */
const INVENTED = [
  'shop.email',
  'shop.phone',
  'shop.address',
  'company.name',
  'company.cui',
  'company.registerNumber',
  'company.address',
  'bank.name',
  'bank.holder',
  'bank.iban',
  'bank.swift',
  'invoicing.series',
  'payments.revolutHandle',
  'about.founder',
];

/** A real company may have the demo's value here. It is the owner's own once a save has named it. */
export const PLAUSIBLE = ['company.city', 'company.county', 'company.shareCapital'];

export function settingAt(settings: object, path: string): unknown {
  const [section = '', key = ''] = path.split('.');
  return (settings as Partial<Record<string, Record<string, unknown>>>)[section]?.[key];
}

/** The demo's CUI without its RO, or its phone number without spaces, is still the demo's. */
function bare(value: unknown): string {
  return fold(String(value))
    .replace(/[^a-z\d]/g, '')
    .replace(/^(ro|4)(?=\d)/, '');
}

/** The settings that still hold the demo's values, none of which may reach a real buyer or an invoice. */
export function demoValuesIn(settings: object, demo: object, confirmed: string[]): string[] {
  return [...INVENTED, ...PLAUSIBLE.filter((path) => !confirmed.includes(path))].filter(
    (path) => bare(settingAt(settings, path)) === bare(settingAt(demo, path)),
  );
}

import { z } from 'zod';
import { event } from '../event';
import { route, routesOf } from '../route';
import { instant } from '../wire';
import { cui } from './settings';

const registeredCompany = z.object({
  cui: z.string().describe('With `RO` exactly when it pays VAT'),
  name: z.string(),
  registerNumber: z.string(),
  paysVat: z.boolean(),
  status: z.enum(['active', 'inactive', 'struck_off']),
  address: z
    .object({ address: z.string(), city: z.string(), county: z.string(), postcode: z.string() })
    .describe('Its seat, as an order takes an address. What ANAF leaves out is blank'),
});
export type RegisteredCompany = z.infer<typeof registeredCompany>;

const companyLookup = z.object({
  result: z
    .enum(['found', 'not_found', 'unavailable', 'not_in_demo'])
    .describe('`unavailable`: ANAF is slow or down. `not_in_demo`: a demo knows only its own examples'),
  company: registeredCompany.nullable(),
  checkedAt: instant.nullable().describe('When ANAF said so'),
});
export type CompanyLookup = z.infer<typeof companyLookup>;

export const companyRoutes = routesOf('catalog', [], {
  lookUp: route('POST /api/company-lookups', {
    access: 'public',
    rate: 'lookup',
    summary: "Look a company up in ANAF's register, waiting four seconds at most",
    body: z.object({ cui }),
    reply: companyLookup,
  }),
});

const vatStatus = z.object({
  cui: z.string().describe('Its digits, without `RO`. Blank once its owner is erased'),
  paysVat: z.boolean().describe('False too for a CUI that ANAF does not know. A demo has no event for one'),
  checkedAt: instant,
});
export type VatStatus = z.infer<typeof vatStatus>;

export const companyEvents = {
  /** For each fresh answer, and again when an order is placed with a CUI whose answer is remembered. */
  checked: event('company.checked', vatStatus),
};

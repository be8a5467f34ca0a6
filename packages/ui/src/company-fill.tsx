import type { RegisteredCompany } from '@rigshop/contracts/catalog';
import { compact } from '@rigshop/romania/identifiers';

/** What a form holds of a company. One that has no address in Romania leaves it out. */
export type CompanyValues = Pick<RegisteredCompany, 'cui' | 'name' | 'registerNumber'> & {
  address?: Record<'address' | 'city' | 'county', string> & { postcode?: string };
};

export type Fill = Partial<CompanyValues>;

/** The company that a form last followed, and its CUI as it had been typed. */
export interface Followed {
  company: RegisteredCompany;
  typedCui: string;
}

type Address = NonNullable<CompanyValues['address']>;

const ADDRESS_PARTS = ['address', 'city', 'county', 'postcode'] as const;
const NO_ADDRESS = { address: '', city: '', county: '', postcode: '' };

const isBlank = (text = ''): boolean => text.trim() === '';
const isEmpty = (address: Address): boolean => ADDRESS_PARTS.every((part) => isBlank(address[part]));

function holds(typed: Address, address: Address): boolean {
  return ADDRESS_PARTS.every((part) => typed[part] === undefined || typed[part] === address[part]);
}

/** All that ANAF says and the form does not. What ANAF leaves blank replaces nothing. */
export function differing(company: RegisteredCompany, values: CompanyValues): Fill {
  const { cui, name, registerNumber, address } = company;
  return {
    ...(cui !== compact(values.cui) && { cui }),
    ...(name && name !== values.name && { name }),
    ...(registerNumber && registerNumber !== values.registerNumber && { registerNumber }),
    ...(values.address && !isEmpty(address) && !holds(values.address, address) && { address }),
  };
}

/** Of that, what takes nothing typed away. Half of one address and half of another is neither, so it goes whole. */
export function intoBlanks(company: RegisteredCompany, values: CompanyValues): Fill {
  const { cui, name, registerNumber, address } = differing(company, values);
  return {
    ...(cui && { cui }),
    ...(name && isBlank(values.name) && { name }),
    ...(registerNumber && isBlank(values.registerNumber) && { registerNumber }),
    ...(address && values.address && isEmpty(values.address) && { address }),
  };
}

/** Once the CUI is another, what is still the first company's goes. */
export function undone({ company, typedCui }: Followed, values: CompanyValues): Fill {
  const { cui, name, registerNumber, address } = company;
  // The first digits of a CUI can be another company's, whose VAT status says nothing of this one.
  const isContinued = cui !== compact(typedCui) && compact(values.cui).startsWith(cui);
  return {
    ...(isContinued && { cui: typedCui + compact(values.cui).slice(cui.length) }),
    ...(name === values.name && { name: '' }),
    ...(registerNumber === values.registerNumber && { registerNumber: '' }),
    ...(values.address && !isEmpty(address) && holds(values.address, address) && { address: NO_ADDRESS }),
  };
}

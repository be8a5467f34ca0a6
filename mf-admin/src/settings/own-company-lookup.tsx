import type { Fill } from '@rigshop/ui/company-fill';
import { CompanyLookup } from '@rigshop/ui/company-lookup';
import type { ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import type { Draft } from './use-draft';

const PARTS = ['cui', 'name', 'registerNumber', 'address', 'city', 'county'] as const;

/** Offers ANAF's details for the shop's own company, once its CUI has been typed. */
export function OwnCompanyLookup({ form, draft }: { form: UseFormReturn; draft: Draft }): ReactNode {
  const typed = useWatch({
    control: form.control,
    name: PARTS.map((part) => `company.${part}`),
  }) as string[][];
  const [cui = '', name = '', registerNumber = '', address = '', city = '', county = ''] = typed.flat();

  function fill({ address: seat, ...details }: Fill): void {
    for (const part of PARTS) {
      const value = { ...details, ...seat }[part];
      if (value === undefined) continue;
      form.setValue(`company.${part}`, [value], { shouldValidate: true });
      draft.type(`company.${part}`, [value]);
    }
  }
  const values = { cui, name, registerNumber, address: { address, city, county } };
  return <CompanyLookup onlyOffers values={values} onFill={fill} />;
}

import { countriesIn } from '@rigshop/romania/countries';
import { useLanguage } from '@rigshop/shell-api';
import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { SelectField } from './fields';

export function CountryField(props: ComponentProps<typeof SelectField>): ReactNode {
  const language = useLanguage();
  const countries = useMemo(() => countriesIn(language), [language]);
  return <SelectField {...props} options={countries} />;
}

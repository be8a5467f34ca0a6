import type { CustomerContact } from '@rigshop/contracts/orders';
import { api } from '@rigshop/shell-api/client';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { Finder } from '../forms/finder';
import { toFormAddress } from '../orders/address-fields';
import { NO_COMPANY } from '../orders/company-fields';
import { contactLine } from './customer-link';
import { useText } from './texts';

/** Gives the name, e-mail, phone, language, company and addresses of someone who has been here before. */
function CustomerFinder({ onChoose }: { onChoose: (customer: CustomerContact) => void }): ReactNode {
  const t = useText();
  return (
    <Finder<CustomerContact>
      takesEnter
      label={t('find')}
      none={t('notFound')}
      toCall={(body) => api('POST /admin/customers/lookup', { body })}
      describe={(customer) => [customer.name, contactLine(customer)]}
      onChoose={onChoose}
    />
  );
}

/**
 * Fills the `ContactFields` and `PayerFields` of the form around it, with its `hasBilling`. It sets every one of
 * them, so that nothing stays of a customer who was chosen by mistake.
 */
export function CustomerFill({ withShipping }: { withShipping?: boolean }): ReactNode {
  const { setValue, clearErrors } = useFormContext();
  function fill({
    fullName,
    email,
    phone,
    language,
    company,
    billingAddress,
    shippingAddress,
  }: CustomerContact): void {
    const fields = {
      fullName,
      email,
      phone,
      language,
      hasBilling: company !== null || billingAddress !== null,
      asCompany: company !== null,
      company: company ?? NO_COMPANY,
      billingAddress: toFormAddress(billingAddress),
      ...(withShipping && { shippingAddress: toFormAddress(shippingAddress) }),
    };
    for (const [name, value] of Object.entries(fields))
      setValue(name, structuredClone(value), { shouldDirty: true });
    clearErrors(Object.keys(fields));
  }
  return <CustomerFinder onChoose={fill} />;
}

import type { AdminOrder, CustomerContact } from '@rigshop/contracts/orders';
import { Link } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { useMay } from '../session/use-session';
import { useText } from './texts';

/** Any of a customer's order numbers names them, so no address holds anything personal. */
export function customerPath(orderId: string): string {
  return `/admin/customers/${orderId}`;
}

/** The words go after the `#`, which a browser sends to no server. */
export function customersPath(search: string): string {
  return `/admin/customers#${new URLSearchParams({ search }).toString()}`;
}

/** What tells two customers of one name apart. */
export function contactLine({ company, fullName, email, phone }: CustomerContact): string {
  return [company?.cui, company && fullName, email, phone].filter(Boolean).join(' · ');
}

export function CustomerLink({ order }: { order: AdminOrder }): ReactNode {
  const t = useText();
  const mayOpen = useMay()('GET /admin/customers/:orderId');
  return mayOpen && order.hasCustomer && <Link to={customerPath(order.id)}>{t('open')}</Link>;
}

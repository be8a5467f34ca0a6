import type { Supplier } from '@rigshop/contracts/catalog';
import { needsOwnRate, type SupplierCurrency } from '@rigshop/contracts/supplier-currencies';
import { api, type BodyOf, type Call } from '@rigshop/shell-api/client';
import { differences } from '../forms/differences';

type Written = 'cui' | 'name' | 'address' | 'email' | 'phone' | 'rate' | 'leadDays' | 'freshHours';

/** A supplier as its form holds it. */
export type SupplierValues = Record<Written, string> &
  Pick<Supplier, 'language' | 'sellsFromStock'> & { currency: SupplierCurrency };

/** A rate is under 100, so its mark can only start decimals. */
export function readRate(typed: string): number | null {
  const rate = /^\d{1,3}([.,]\d{1,6})?$/.test(typed.trim()) ? Number(typed.replace(',', '.')) : 0;
  return rate >= 0.001 && rate <= 100 ? rate : null;
}

export function toValues(supplier: Supplier | undefined): SupplierValues {
  return {
    cui: supplier?.cui ?? '',
    name: supplier?.name ?? '',
    address: supplier?.address ?? '',
    email: supplier?.email ?? '',
    phone: supplier?.phone ?? '',
    language: supplier?.language ?? 'ro',
    currency: supplier?.currency ?? 'RON',
    rate: String(supplier?.rate ?? '').replace('.', ','),
    leadDays: String(supplier?.leadDays ?? 2),
    freshHours: String(supplier?.freshHours ?? 48),
    sellsFromStock: supplier?.sellsFromStock ?? false,
  };
}

function toDetails(typed: SupplierValues): BodyOf<'POST /admin/suppliers'> {
  return {
    ...typed,
    cui: typed.cui.trim() || null,
    email: typed.email.trim() || null,
    phone: typed.phone.trim() || null,
    rate: needsOwnRate(typed.currency) ? readRate(typed.rate) : null,
    leadDays: Number(typed.leadDays),
    freshHours: Number(typed.freshHours),
  };
}

export function toCall(
  opened: Supplier | undefined,
  typed: SupplierValues,
): Call<Supplier & { isNew?: boolean }> {
  if (!opened) return api('POST /admin/suppliers', { body: toDetails(typed) });
  const body = differences(opened, toDetails(typed), { together: ['currency', 'rate'] });
  return api('PATCH /admin/suppliers/:id', { params: { id: opened.id }, body });
}

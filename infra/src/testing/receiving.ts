import type { IncomingInvoice } from '@rigshop/contracts/catalog';
import { gtinFault } from '@rigshop/contracts/gtin';
import type { Role } from '@rigshop/contracts/roles';
import { dayOf } from '@rigshop/romania/calendar';
import type { SupplierDraft } from '../stand-ins/anaf/supplier-ubl';
import { eventually } from './eventually';
import type { ShopClient } from './shop-client';
import { supplierInvoiceXml } from './supplier-invoices';
import type { Visitor } from './visitor';

let made = 0;

export async function signedInAs(shop: ShopClient, role: Role): Promise<Visitor> {
  const visitor = shop.guest();
  await visitor
    .post('/api/admin/session')
    .send((await shop.hire(role)).credentials)
    .expect(200);
  return visitor;
}

/** A product with no stock and a barcode of its own. */
export async function addBarcoded(
  shop: ShopClient,
  fields: object = {},
): Promise<{ productId: number; gtin: string }> {
  const codes = Array.from('0123456789', (check) => `29${String(made).padStart(10, '0')}${check}`);
  const gtin = codes.find((code) => gtinFault(code) === null) ?? '';
  const name = `Piesa ${++made}`;
  return { productId: await shop.addProduct({ name, stock: 0, gtin, ...fields }), gtin };
}

/** Of today, and with a number of its own. */
export function todaysInvoiceXml(draft: Partial<SupplierDraft>): string {
  return supplierInvoiceXml({ number: `T ${++made}`, issuedOn: dayOf(new Date()), ...draft });
}

/** Uploads an invoice, and waits until its goods can be received. */
export async function uploadInvoice(shop: ShopClient, xml: string): Promise<IncomingInvoice> {
  const uploaded = await shop.staff
    .post('/api/admin/supplier-invoices')
    .type('application/xml')
    .send(xml)
    .expect(200);
  const path = `/api/admin/incoming-invoices/${(uploaded.body as { id: string }).id}`;
  return eventually(async () => (await shop.staff.get(path).expect(200)).body as IncomingInvoice);
}

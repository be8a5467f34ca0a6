import { DEMO_COMPANY, DISTRIBUTOR } from '../stand-ins/anaf/demo-purchases';
import { supplierUbl, type SupplierDraft } from '../stand-ins/anaf/supplier-ubl';

/** A supplier's e-Factura to the demo's company. By default, two SSDs for 242 lei with VAT. */
export function supplierInvoiceXml(changes: Partial<SupplierDraft> = {}): string {
  return supplierUbl({
    number: 'F 1',
    issuedOn: '2027-01-04',
    dueOn: changes.credits ? undefined : '2027-02-03',
    supplier: DISTRIBUTOR,
    buyer: DEMO_COMPANY,
    items: [{ name: 'SSD', quantity: 2, price: 100, code: 'S-1', gtin: '2000000003207' }],
    ...changes,
  });
}

export function buyerMessageXml(aboutIndex: string, escapedText: string): string {
  return `<header xmlns="mfp:anaf:dgti:spv:reqMesaj:v1" index_incarcare="${aboutIndex}" message="${escapedText}"/>`;
}

export { addDemoPurchases } from '../stand-ins/anaf/demo-purchases';

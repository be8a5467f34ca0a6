import type { AdminProduct, ImportReport } from '@rigshop/contracts/catalog';
import type { ShopClient } from './shop-client';
import type { Visit } from './visitor';

/** Labelled as `curl --data-binary` labels it. */
export function sendImport({ staff }: ShopClient, file: string | Buffer, query = ''): Visit {
  return staff
    .post(`/api/admin/products/import?lang=en&${query}`)
    .type('application/x-www-form-urlencoded')
    .send(file);
}

export async function imported(shop: ShopClient, file: string | Buffer, query = ''): Promise<ImportReport> {
  return (await sendImport(shop, file, query).expect(200)).body as ImportReport;
}

/** In the order of their creation, archived ones too. */
export async function productsOf({ staff }: ShopClient, filters: string): Promise<AdminProduct[]> {
  const { body } = await staff.get(`/api/admin/products?status=any&limit=200&${filters}`).expect(200);
  return (body as AdminProduct[]).toSorted((a, b) => a.id - b.id);
}

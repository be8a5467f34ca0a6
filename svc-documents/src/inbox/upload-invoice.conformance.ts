import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { readFileSync } from 'node:fs';
import path from 'node:path';

let shop: TestShop;
beforeAll(async () => (shop = await openTestShop(['svc-catalog', 'svc-documents'])));
afterAll(() => shop.close());

const WHOLESALER = 'efactura_mai_multe_cote_TVA_si_cod_bare.xml';

const upload = (name: string, query = '') =>
  shop.staff
    .post(`/api/admin/supplier-invoices${query}`)
    .type('application/octet-stream')
    .send(readFileSync(path.join(process.env.REFERENCE_DIR ?? '', 'supplier-invoices', name)));

test("a wholesaler's XML gives sixteen lines that come to its net", async () => {
  const { body } = await upload(WHOLESALER, '?dryRun=true').expect(200);
  expect(body).toMatchObject({ number: 'SLG593338005691', total: 392.37, currency: 'RON' });
  expect(body.lines).toHaveLength(16);
  expect(body.lines[1]).toMatchObject({ quantity: 2, unitCost: 13.78 });
  expect(body.lines.reduce((net, { quantity, unitCost }) => net + quantity * unitCost, 0)).toBeCloseTo(
    331.38,
    2,
  );
});

test("ANAF's ZIP gives the invoice, and not the seal that comes first in it", async () => {
  expect((await upload('invoice.zip', '?dryRun=true').expect(200)).body).toMatchObject({
    number: 'RCHIM/054914',
    total: 23.8,
    lines: [{ name: 'Test', quantity: 2, unitCost: 10 }],
  });
});

test.each([WHOLESALER, 'invoice.zip'])("%s is another firm's, and is not stored", async (name) => {
  expect((await upload(name).expect(422)).body.code).toBe('invoice_not_ours');
  expect((await shop.staff.get('/api/admin/received/invoices')).body).toEqual([]);
});

import { openTestShop } from '@rigshop/infra/testing/test-shop';
import { workbookOf } from '@rigshop/infra/testing/workbooks';

test('a small server refuses a file that would outgrow its memory, and takes the next', async () => {
  const shop = await openTestShop(
    ['svc-catalog'],
    {},
    {
      processes: ['svc-catalog'],
      adapt: (spec) => ({ ...spec, args: ['--max-old-space-size=160', ...spec.args] }),
    },
  );
  const send = (file: string | Buffer) =>
    shop.staff.post('/api/admin/products/import').type('application/octet-stream').send(file);
  const rows = Array.from({ length: 3000 }, (_none, at) => [`Cablu ${at}`, '25', 'text '.repeat(1000)]);
  const table = [['Denumire', 'Preț', 'Descriere'], ...rows];
  try {
    for (const file of [
      table.map((cells) => cells.join(';')).join('\n'),
      await workbookOf({ Produse: table }),
    ])
      expect((await send(file).expect(422)).body).toMatchObject({ code: 'file_exceeds_memory' });
    expect((await send('Denumire;Preț\nCablu;25').expect(200)).body.created).toBe(1);
  } finally {
    await shop.close();
  }
});

import { paddedGtin } from '@rigshop/contracts/gtin';
import { ENCODINGS } from '@rigshop/infra/testing/encodings';
import { eventually } from '@rigshop/infra/testing/eventually';
import { openTestShop, type TestShop } from '@rigshop/infra/testing/test-shop';
import { workbookOf } from '@rigshop/infra/testing/workbooks';
import fc from 'fast-check';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

const HEADER = ['Cod', 'Denumire', 'EAN', 'Stoc', 'Preț dealer'];

let shop: TestShop;
let serial = 0;
beforeAll(async () => {
  shop = await openTestShop(['svc-catalog'], { PRICE_LIST_SOURCES: '127.0.0.1' });
});
afterAll(() => shop.close());

function newGtin() {
  const digits = `594${String(++serial).padStart(9, '0')}`;
  const sum = Array.from(paddedGtin(`${digits}0`), Number).reduce(
    (total, n, at) => total + n * (at % 2 ? 1 : 3),
    0,
  );
  return `${digits}${(10 - (sum % 10)) % 10}`;
}
const csv = (...rows: unknown[][]) => rows.map((cells) => `${cells.join(';')}\r\n`).join('');
const admin = async (path: string) => (await shop.staff.get(`/api/admin/${path}`).expect(200)).body;
const addProduct = async (fields: object) =>
  (
    await shop.staff
      .post('/api/admin/products')
      .send({ name: `P ${++serial}`, price: 150, ...fields })
      .expect(201)
  ).body.id;

async function newSupplier(fields: object = {}) {
  const { id } = (await shop.staff.post('/api/admin/suppliers').send({ name: `S ${++serial}`, ...fields }))
    .body;
  const path = `/api/admin/suppliers/${id}`;
  const send = (file: string | Buffer, query = '') =>
    shop.staff.post(`${path}/price-list?lang=en&${query}`).type('application/octet-stream').send(file);
  return {
    id,
    path,
    send,
    apply: async (file: string | Buffer, query = '') => {
      const { status, body } = await send(file, query);
      expect({ status, ...body }).toMatchObject({ status: 200 });
      return body;
    },
    offers: (query = '') => admin(`suppliers/${id}/offers?limit=200&${query}`),
  };
}

describe('a list', () => {
  it('is previewed without a trace, and then applies the same', async () => {
    const [supplier, gtin] = [await newSupplier(), newGtin()];
    const productId = await addProduct({ gtin });
    const file = csv(
      ['Ofertă decembrie'],
      [...HEADER, 'Timbru verde', 'Termen livrare', 'Preț recomandat'],
      ['A', 'Placă', gtin, '>10', '1.012,50', '0,45', '2-3 zile', '1500'],
      ['B', 'Cablu', '', 'la comandă', '4,1234', '', '', '9'],
      ['C', 'Sursă', '', '3', 'la cerere', '', '', ''],
    );
    const preview = await supplier.apply(file, 'dryRun=true');
    expect(preview).toMatchObject({
      added: 2,
      matched: 1,
      unmatched: 1,
      errors: [{ row: 5, code: 'no_cost' }],
    });
    expect(preview.columns.at(-1)).toEqual({ heading: 'Preț recomandat', field: null, sample: '1500' });
    expect(await supplier.offers()).toEqual([]);

    expect({ ...(await supplier.apply(file, 'accept=costs_jumped')), prices: null }).toEqual(preview);
    expect(await supplier.offers()).toMatchObject([
      { code: 'A', productId, matchedBy: 'gtin', cost: 1012.5, stock: 11, leadDays: 3, state: 'fresh' },
      { code: 'B', productId: null, cost: 4.1234, unitCost: 4.12, stock: 0, leadDays: 2 },
    ]);
    expect(await admin(`products/${productId}`)).toMatchObject({ greenStamp: 0.45, price: 150 });
    expect(await supplier.apply(file)).toMatchObject({ added: 0, changed: 0, unchanged: 2 });
  });

  it('gives the same costs however it is saved', async () => {
    const writers = [
      (cost: number) => cost.toFixed(2),
      (cost: number) => `${cost.toLocaleString('ro', { minimumFractionDigits: 2 })} lei`,
      (cost: number) => cost.toLocaleString('en', { minimumFractionDigits: 4 }),
      (cost: number) => cost,
    ];
    const costsInBani = fc.array(fc.integer({ min: 1, max: 99_999_999 }), { minLength: 1, maxLength: 8 });
    const encoders = fc.constantFrom(null, ...Object.values(ENCODINGS));
    const supplier = await newSupplier();
    await fc.assert(
      fc.asyncProperty(costsInBani, fc.constantFrom(...writers), encoders, async (bani, write, encode) => {
        const rows = [
          HEADER,
          ...bani.map((each, at) => [`C${at}`, 'Căști fără fir', '', 'în stoc', write(each / 100)]),
        ];
        const file = encode ? encode(csv(...rows)) : await workbookOf({ Lista: rows });
        const { changes } = await supplier.apply(file, 'dryRun=true');
        expect(changes.map(({ cost, stock }) => [cost, stock])).toEqual(bani.map((each) => [each / 100, 1]));
      }),
      { numRuns: 25 },
    );
  });

  it.each([
    ['its heading', csv(['Cod', 'Preț cu TVA'], ['A', '121']), ''],
    ['its title', csv(['Prețurile includ TVA'], ['Cod', 'Preț'], ['A', '121']), ''],
    ['the owner', csv(['Cod', 'Preț'], ['A', '121']), 'vat=included'],
    ['a net column beside it', csv(['Cod', 'Preț cu TVA', 'Preț fără TVA'], ['A', '999', '100']), ''],
  ])('has its VAT taken out by %s, this time and the next', async (_what, file, query) => {
    const supplier = await newSupplier();
    await supplier.apply(file, query);
    await supplier.apply(file);
    expect(await supplier.offers()).toMatchObject([{ unitCost: 100 }]);
  });

  it('keeps its costs whole when only its recommended prices are said to include VAT', async () => {
    const supplier = await newSupplier();
    await supplier.apply(csv(['Prețurile recomandate includ TVA'], ['Cod', 'Preț dealer'], ['A', 121]));
    expect(await supplier.offers()).toMatchObject([{ cost: 121 }]);
  });

  it('makes no offer of its total, and takes no sample from a section', async () => {
    const supplier = await newSupplier();
    const file = csv(
      ['Cod', 'Stoc', 'Preț'],
      ['SURSE', '', ''],
      ['A', 1, 10],
      ['B', 2, 20],
      ['TOTAL:', 3, 30],
    );
    expect((await supplier.apply(file)).columns[0].sample).toBe('A');
    expect(await supplier.offers()).toMatchObject([{ code: 'A' }, { code: 'B' }]);
  });

  it.each(['Toate prețurile sunt în EUR', 'Prețurile includ TVA'])(
    'is held by the footer "%s", until the owner has overruled it once',
    async (footer) => {
      const supplier = await newSupplier();
      const file = csv(['Cod', 'Preț'], ['A', 121], [footer, '']);
      expect((await supplier.send(file).expect(422)).body.fields).toEqual({
        note_disagrees: expect.stringContaining(footer),
      });
      expect(await supplier.offers()).toEqual([]);
      await supplier.apply(file, 'accept=note_disagrees');
      await supplier.apply(file);
    },
  );

  it("is read in the supplier's currency", async () => {
    const supplier = await newSupplier({ currency: 'EUR' });
    await supplier.apply(csv(['Cod', 'Preț RON', 'Preț (€)'], ['A', '509', '€ 100']));
    expect(await supplier.offers()).toMatchObject([{ cost: 100, currency: 'EUR', unitCost: 500 }]);
  });

  it('asks what 1.299 is, unless its other costs prove it', async () => {
    const supplier = await newSupplier();
    const read = async (other: string, query = '') => {
      const file = csv(['Cod', 'Preț'], ['A', '1.299'], ['B', other]);
      const { changes, errors } = await supplier.apply(file, `dryRun=true&${query}`);
      return errors[0]?.code ?? changes[0].cost;
    };
    expect([
      await read('5'),
      await read('5.5'),
      await read('5,50'),
      await read('5', 'thousands=comma'),
    ]).toEqual(['ambiguous_number', 'ambiguous_number', 1299, 1.299]);
  });

  it('remembers the columns that the owner chose', async () => {
    const supplier = await newSupplier();
    const file = (cost: number) => csv(['ART', 'PD2', 'Preț'], ['A', cost, 999]);
    expect((await supplier.send(file(10)).expect(422)).body.fields).toHaveProperty('columns_unclear');
    await supplier.apply(file(10), 'column=1:code&column=2:cost');
    await supplier.apply(file(11));
    expect(await supplier.offers()).toMatchObject([{ code: 'A', cost: 11 }]);
  });

  it('believes a repeated code only where its rows agree', async () => {
    const supplier = await newSupplier();
    const rows = [
      ['A', 2, 10],
      ['A', 7, 10],
      ['B', 1, 10],
      ['B', 1, 20],
    ];
    const { errors } = await supplier.apply(csv(['Cod', 'Stoc', 'Preț'], ...rows));
    expect(errors.map(({ row, code }) => [row, code])).toEqual([
      [4, 'repeated_code'],
      [5, 'repeated_code'],
    ]);
    expect(await supplier.offers()).toMatchObject([{ code: 'A', stock: 7 }]);
  });

  it('sent twice at once adds each offer once', async () => {
    const supplier = await newSupplier();
    const file = csv(['Cod', 'Preț'], ['A', 1], ['B', 2]);
    const reports = await Promise.all([supplier.apply(file), supplier.apply(file)]);
    expect(reports.map(({ added }) => added).toSorted((a, b) => a - b)).toEqual([0, 2]);
  });
});

describe('a row', () => {
  const CODES = ['Cod', 'EAN', 'Cod producător', 'Brand', 'Preț'];
  const verdicts = async (supplier) =>
    (await supplier.offers()).map(({ productId, unmatchedFor }) => productId ?? unmatchedFor);

  it('matches only where its codes name one product and deny none', async () => {
    const [one, twin, tray, box, pair, first] = Array.from({ length: 6 }, newGtin);
    const byGtin = await addProduct({ gtin: one, makerCode: 'SPELT-OTHERWISE' });
    const byCode = await addProduct({ makerCode: 'mz v9p', brand: 'Samsung' });
    const others = [
      { gtin: twin },
      { gtin: twin },
      { makerCode: 'TWIN' },
      { makerCode: 'TWIN' },
      { gtin: tray, makerCode: 'CPU' },
      { makerCode: 'K2', brand: 'Keychron' },
      { gtin: pair },
      { gtin: first },
      { makerCode: 'SECOND' },
      { name: 'Same name' },
    ];
    for (const fields of others) await addProduct(fields);
    const cases = [
      [`0${one}`, 'X1', '', byGtin],
      [newGtin(), 'MZV9P', 'SAMSUNG Electronics', byCode],
      [twin, '', '', 'shared_gtin'],
      ['', 'twin', '', 'shared_maker_code'],
      [box, 'CPU', '', 'other_gtin'],
      ['', 'K2', 'Kingston', 'other_brand'],
      [pair, '', '', 'several_rows'],
      [pair, '', '', 'several_rows'],
      [first, 'SECOND', '', 'codes_disagree'],
      ['', '', 'Same name', null],
    ];
    const supplier = await newSupplier();
    await supplier.apply(csv(CODES, ...cases.map((cells, at) => [`R${at}`, ...cells.slice(0, 3), 100])));
    expect(await verdicts(supplier)).toEqual(cases.map((cells) => cells[3]));
  });

  it("keeps the owner's word, also after a list that lacked it, until its code goes to another product", async () => {
    const [supplier, gtin, unknown] = [await newSupplier(), newGtin(), newGtin()];
    const [linked] = [await addProduct({}), await addProduct({ gtin })];
    const [a, b] = [
      ['A', unknown, '', '', 100],
      ['B', gtin, '', '', 100],
    ];
    await supplier.apply(csv(CODES, a, b));
    const link = (offer, productId) =>
      shop.staff.put(`/api/admin/offers/${offer.id}/product`).send({ productId });
    const [first, second] = await supplier.offers();
    await link(first, linked).expect(204);
    await link(second, null).expect(204);

    expect(await supplier.apply(csv(CODES, b))).toMatchObject({ withdrawn: 1 });
    expect(await admin(`products/${linked}/offers`)).toMatchObject([{ state: 'withdrawn' }]);
    expect(
      await shop.query('svc-catalog', 'SELECT FROM product_offers WHERE product_id = $1', [linked]),
    ).toEqual([]);
    await supplier.apply(csv(CODES, a, b));
    expect(await verdicts(supplier)).toEqual([linked, 'unlinked']);
    await supplier.apply(csv(CODES, a.with(1, newGtin()), b));
    expect(await verdicts(supplier)).toEqual(['code_reused', 'unlinked']);
  });

  it('becomes a draft with no stock, once, priced by a rule or by the markup that is given', async () => {
    const [supplier, gtin, taken] = [await newSupplier(), newGtin(), newGtin()];
    await supplier.apply(
      csv(
        [...CODES, 'Denumire', 'Categorie', 'Timbru verde'],
        ['A', gtin, 'V-1', 'Vârtej', 100, 'Tastatură Vârtej', 'tastaturi', 1],
        ['B', '', '', 'Ruled', 100, 'Tastatură Vârtej', 'Rețea > Routere', ''],
        ['C', taken, '', '', 100, 'Tastatură added meanwhile', '', ''],
        ['D', '', '', '', 100, 'Not chosen', '', ''],
      ),
    );
    await addProduct({ gtin: taken });
    await addRule({ brand: 'Ruled', markupPercent: 50 });
    const make = (body: object) =>
      shop.staff.post(`${supplier.path}/products`).send({ search: 'TASTATURA', ...body });
    expect((await make({}).expect(422)).body.code).toBe('markup_needed');
    const { body } = await make({ markupPercent: 20 }).expect(201);
    expect(body).toMatchObject({ known: 1, nameless: 0 });
    const draft = { status: 'draft', stock: 0, keepInStock: false, name: 'Tastatură Vârtej' };
    expect(await Promise.all(body.productIds.map((id) => admin(`products/${id}`)))).toMatchObject([
      {
        ...draft,
        gtin,
        makerCode: 'V-1',
        brand: 'Vârtej',
        category: 'keyboards',
        greenStamp: 1,
        price: 146.41,
      },
      { ...draft, category: 'routere', price: 181.5 },
    ]);
    expect(await verdicts(supplier)).toEqual([...body.productIds, null, null]);
    expect((await make({ markupPercent: 20 }).expect(201)).body.productIds).toEqual([]);
  });
});

function addRule(save: object) {
  return shop.staff.put('/api/admin/price-rules').send(save).expect(200);
}

/** Ten products whose prices follow one supplier's list. */
async function pricedSupplier() {
  const [supplier, brand] = [await newSupplier(), `Brand ${++serial}`];
  const rows: unknown[][] = [];
  for (let at = 0; at < 10; at++) {
    const [gtin, cost] = [newGtin(), 200 + at * 100];
    await addProduct({ gtin, brand, price: Math.round(cost * 1.45) });
    rows.push([`K${at}`, `Produs ${at}`, gtin, 5 + at, cost]);
  }
  await supplier.apply(csv(HEADER, ...rows));
  await addRule({ brand, markupPercent: 20 });
  const state = () =>
    shop.query(
      'svc-catalog',
      `SELECT to_jsonb(offer) AS offer, price, (SELECT count(*) FROM price_proposals WHERE product_id = products.id)
       FROM supplier_offers AS offer LEFT JOIN products ON products.id = product_id WHERE supplier_id = $1 ORDER BY code`,
      [supplier.id],
    );
  // Each bad list below is made from this one, so that any row of it that got through would show.
  const dearer = rows.map((cells) => cells.with(4, Number(cells[4]) + 10));
  return { ...supplier, state, dearer };
}

it('reprices both products when an offer goes from one to the other', async () => {
  const [cheap, dear, brand] = [await newSupplier(), await newSupplier(), `Brand ${++serial}`];
  const [first, second] = [await addProduct({ brand }), await addProduct({ brand })];
  for (const productId of [first, second])
    await shop.staff.post(`${dear.path}/offers`).send({ productId, cost: 105 }).expect(200);
  await addRule({ brand, markupPercent: 20 });
  await cheap.apply(csv(['Cod', 'Preț'], ['A', 100]));
  const [offer] = await cheap.offers();
  const pricesAfter = async (productId: number | null) => {
    await shop.staff.put(`/api/admin/offers/${offer.id}/product`).send({ productId }).expect(204);
    return [(await admin(`products/${first}`)).price, (await admin(`products/${second}`)).price];
  };
  expect(await pricesAfter(first)).toEqual([145.2, 152.46]);
  expect(await pricesAfter(second)).toEqual([152.46, 145.2]);
  expect(await pricesAfter(null)).toEqual([152.46, 152.46]);
});

describe('a list that looks wrong', () => {
  let supplier: Awaited<ReturnType<typeof pricedSupplier>>;
  beforeAll(async () => {
    supplier = await pricedSupplier();
  });
  const swapped = (cells: unknown[]) => cells.with(3, cells[4]).with(4, cells[3]);
  const withCosts = (rows: unknown[][], write: (cost: number) => unknown) =>
    rows.map((cells) => cells.with(4, write(Number(cells[4]))));

  it.each<[string, (rows: unknown[][]) => string | Buffer | Promise<Buffer>, string]>([
    ['has nothing', () => '', 'file_empty'],
    ['has only its header', () => csv(HEADER), 'empty'],
    ['has every cost at zero', (rows) => csv(HEADER, ...withCosts(rows, () => 0)), 'empty'],
    ['is a sign-in page', () => '<!doctype html><form>', 'file_not_a_table'],
    ['stops inside its last cost', (rows) => csv(HEADER, ...rows).slice(0, -3), 'cut_off'],
    ['stops inside a name', (rows) => `${csv(HEADER, ...rows.slice(0, 9))}K9;Prod`, 'cut_off'],
    ['stops between rows', (rows) => csv(HEADER, ...rows.slice(0, 6)), 'shrank'],
    [
      'is half a workbook',
      async (rows) => (await workbookOf({ A: [HEADER, ...rows] })).subarray(0, 900),
      'file_not_a_table',
    ],
    [
      'names euros in its heading',
      (rows) => csv(HEADER.with(4, 'Preț dealer (EUR)'), ...rows),
      'other_currency',
    ],
    ['names euros in its title', (rows) => csv(['Prețuri în €'], HEADER, ...rows), 'other_currency'],
    [
      'names dollars in a column',
      (rows) => csv([...HEADER, 'Monedă'], ...rows.map((cells) => [...cells, 'USD'])),
      'other_currency',
    ],
    [
      'names euros in its costs',
      (rows) => csv(HEADER, ...withCosts(rows, (cost) => `${cost} €`)),
      'other_currency',
    ],
    [
      'shows euros by a format',
      (rows) =>
        workbookOf({ A: [HEADER, ...withCosts(rows, (value) => ({ value, format: '0.00 [$€-1]' }))] }),
      'other_currency',
    ],
    [
      'is in euros and does not say',
      (rows) => csv(HEADER, ...withCosts(rows, (cost) => cost / 5)),
      'costs_jumped',
    ],
    [
      'has VAT and does not say',
      (rows) => csv(HEADER, ...withCosts(rows, (cost) => (cost * 1.21).toFixed(2))),
      'costs_jumped',
    ],
    ['has moved a column', (rows) => csv(...[HEADER, ...rows].map(swapped)), 'columns_changed'],
    ['has renamed a column', (rows) => csv(HEADER.with(4, 'Preț'), ...rows), 'columns_changed'],
    ['has swapped two headings', (rows) => csv(swapped(HEADER), ...rows), 'columns_changed'],
    [
      'has swapped two columns under their headings',
      (rows) => csv(HEADER, ...rows.map(swapped)),
      'costs_jumped',
    ],
    [
      'has its values one to the right',
      (rows) => csv(HEADER, ...rows.map((cells) => ['x', ...cells])),
      'shifted',
    ],
    [
      'has its values one to the left',
      (rows) => csv(HEADER, ...rows.map((cells) => cells.slice(1))),
      'empty',
    ],
    [
      'has some rows shifted',
      (rows) => csv(HEADER, ...rows.map((cells, at) => (at < 2 ? cells.toSpliced(1, 0, 'x') : cells))),
      'shifted',
    ],
    [
      'has its codes one row down',
      (rows) => csv(HEADER, ...rows.map((cells, at) => cells.with(0, `K${(at + 1) % 10}`))),
      'shifted',
    ],
  ])('changes no offer and no price when it %s', async (_what, make, why) => {
    const before = await supplier.state();
    const { body } = await supplier.send(await make(supplier.dearer)).expect(422);
    expect([body.code, ...Object.keys(body.fields ?? {})]).toContain(why);
    expect(await supplier.state()).toEqual(before);
  });

  it('changes nothing wherever it is cut, once more than its last rows are lost', async () => {
    const [whole, before] = [csv(HEADER, ...supplier.dearer), await supplier.state()];
    const cuts = fc.integer({ min: 0, max: whole.length - 3 });
    await fc.assert(
      fc.asyncProperty(cuts, async (length) => {
        fc.pre(!/K[78];.*[\r\n]+$/.test(whole.slice(0, length)));
        await supplier.send(whole.slice(0, length)).expect(422);
      }),
      { numRuns: 30 },
    );
    expect(await supplier.state()).toEqual(before);
  });

  it('is held when it is the first, and its costs are a fifth of what the shop asks', async () => {
    const file = csv(HEADER, ...withCosts(supplier.dearer, (cost) => cost / 5));
    expect((await (await newSupplier()).send(file).expect(422)).body.fields).toHaveProperty('costs_jumped');
  });

  it('is held when it stops inside its last cost, from a supplier whose files never end in a line break', async () => {
    const { send, apply, dearer } = await pricedSupplier();
    const file = csv(HEADER, ...dearer).trimEnd();
    await apply(file, 'accept=cut_off');
    await apply(file);
    expect((await send(file.slice(0, -1)).expect(422)).body.fields).toHaveProperty('cut_off');
  });

  it('is held when such a file loses only the decimals of its last cost', async () => {
    const { send, apply } = await newSupplier();
    const file = csv(['Cod', 'Preț'], ['A', '5,50'], ['B', '12,99']).trimEnd();
    await apply(file);
    for (const lost of [1, 3]) await send(file.slice(0, -lost)).expect(422);
  });

  it('is held when a row has lost a cell, so that its recommended price stands under the cost', async () => {
    const { send, apply } = await newSupplier();
    const rows = Array.from('ABC', (code) => [code, 5, 100, 140]);
    const file = (all: unknown[][]) => csv(['Cod', 'Stoc', 'Preț dealer', 'Preț recomandat'], ...all);
    await apply(file(rows));
    const { body } = await send(file(rows.with(1, ['B', 100, 140]))).expect(422);
    expect(body.fields).toEqual({ shifted: expect.stringContaining('1 of 3, starting at row 3') });

    const ragged = file(rows.with(1, ['B', 5, 100]));
    await apply(ragged, 'accept=shifted');
    await apply(ragged);
  });

  it('cannot be accepted in another currency', async () => {
    await supplier
      .send(csv(['Prețuri în EUR'], HEADER, ...supplier.dearer), 'accept=other_currency')
      .expect(422);
  });

  it('applies as a part, or when the owner accepts that it shrank', async () => {
    const { send, apply, offers, dearer } = await pricedSupplier();
    const file = csv(HEADER, ...dearer.slice(0, 3));
    expect((await send(file, 'accept=cut_off').expect(422)).body.message).toMatch(/stop counting: 7 of 10/);
    expect(await apply(file, 'partial=true')).toMatchObject({
      changed: 3,
      withdrawn: 0,
      prices: { changed: 3 },
    });
    expect(await apply(file, 'accept=shrank')).toMatchObject({ withdrawn: 7 });
    const left = await offers();
    expect(left).toHaveLength(3);
    expect((await admin(`products/${left[0].productId}`)).price).toBe(304.92);
  });
});

describe('a list at an address', () => {
  let answer: (response: ServerResponse) => unknown;
  let asked: { url?: string; authorization?: string }[];
  const server = createServer(({ url, headers }, response) => {
    asked.push({ url, authorization: headers.authorization });
    answer(response);
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  beforeEach(() => void (asked = []));
  afterAll(() => server.close().closeAllConnections());

  const host = () => `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const schedule = ({ path }) =>
    shop.staff
      .put(`${path}/price-list/schedule`)
      .send({ address: `http://dealer:s3cr%40t@${host()}/list.csv?key=s3cret`, everyHours: 6 })
      .expect(204);
  const stateOf = ({ id }) => admin(`suppliers/${id}/price-list?lang=en`);

  it('waits for the owner to apply the first, and keeps its secret', async () => {
    const supplier = await newSupplier();
    answer = (response) => response.end(csv(['Cod', 'Preț'], ['A', 10]));
    await schedule(supplier);
    expect(await stateOf(supplier)).toEqual({
      appliedAt: null,
      host: host(),
      everyHours: 6,
      dueAt: null,
      failure: null,
    });
    expect(await supplier.apply('', 'fromAddress=true')).toMatchObject({ added: 1 });
    expect(asked).toEqual([{ url: '/list.csv?key=s3cret', authorization: `Basic ${btoa('dealer:s3cr@t')}` }]);
    expect(Date.parse((await stateOf(supplier)).dueAt)).toBeGreaterThan(Date.now() + 5 * 3_600_000);

    const audited = await eventually(async () => {
      const entries = JSON.stringify(await admin('audit?limit=200'));
      expect(entries).toContain('supplier.schedule');
      return entries;
    });
    expect(
      audited + JSON.stringify(await shop.query('svc-catalog', 'SELECT * FROM price_lists')),
    ).not.toContain('s3cr');
    await shop.staff.delete(`${supplier.path}/price-list/schedule`).expect(204);
    expect((await supplier.send('', 'fromAddress=true').expect(409)).body.code).toBe('price_list_no_address');
  });

  it('shows the owner why it changed nothing, until a good one comes', async () => {
    const supplier = await pricedSupplier();
    const [good, before] = [csv(HEADER, ...supplier.dearer), await supplier.state()];
    const failing = async () => (await admin('suppliers?show=failing')).map(({ id }) => id);
    const faults: [RegExp, typeof answer][] = [
      [/8 of 10/, (response) => response.end(csv(HEADER, ...supplier.dearer.slice(0, 2)))],
      [/is empty/, (response) => response.end()],
      [/would not give/, (response) => response.writeHead(403).end()],
      [/stopped before the end/, (response) => response.write(good, () => response.destroy())],
      [/larger than/, (response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('x')],
    ];
    for (const [reason, fault] of faults) {
      answer = fault;
      await schedule(supplier);
      await eventually(async () => expect((await stateOf(supplier)).failure?.reasons[0]).toMatch(reason));
    }
    expect(await failing()).toEqual([supplier.id]);
    expect(await supplier.state()).toEqual(before);

    answer = (response) => response.end(good);
    await schedule(supplier);
    await eventually(async () => expect((await supplier.state())[0].price).toBe(30_492));
    expect(await failing()).toEqual([]);
  });

  it('is fetched once by two replicas', async () => {
    const suppliers = await Promise.all(Array.from({ length: 6 }, () => newSupplier()));
    for (const supplier of suppliers) await supplier.apply(csv(['Cod', 'Preț'], ['A', 10]));
    // No answer comes until two lists are being fetched, which takes both replicas.
    const waiting: ServerResponse[] = [];
    answer = (response) => {
      waiting.push(response);
      if (asked.length > 1) for (const each of waiting.splice(0)) each.end(csv(['Cod', 'Preț'], ['A', 11]));
    };
    for (const supplier of suppliers) await schedule(supplier);
    await shop.replicate('svc-catalog');
    for (const { offers } of suppliers)
      await eventually(async () => expect(await offers()).toMatchObject([{ cost: 11 }]));
    await shop.part('svc-catalog-replica').stop();
    expect(asked).toHaveLength(suppliers.length);
  });

  it('is not asked for on a private network that the config does not name', async () => {
    const guarded = await openTestShop(['svc-catalog']);
    try {
      const { id } = (await guarded.staff.post('/api/admin/suppliers').send({ name: 'Local' })).body;
      const path = `/api/admin/suppliers/${id}/price-list`;
      await guarded.staff
        .put(`${path}/schedule`)
        .send({ address: `http://${host()}/`, everyHours: 1 })
        .expect(204);
      const { body } = await guarded.staff.post(`${path}?fromAddress=true`).expect(422);
      expect([body.code, asked]).toEqual(['price_list_private_address', []]);
    } finally {
      await guarded.close();
    }
  });
});

import { eventually } from '@rigshop/infra/testing/eventually';
import { orderFor } from '@rigshop/infra/testing/shop-client';
import { openTestShop } from '@rigshop/infra/testing/test-shop';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import fc from 'fast-check';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readEuroRate } from './read-rates';

const file = (cubes: string, scheme = 'https') =>
  `<?xml version="1.0"?><DataSet xmlns="${scheme}://www.bnr.ro/xsd"><Header/><Body><OrigCurrency>RON</OrigCurrency>${cubes}</Body></DataSet>`;
const cube = (date: string, euro: string, attributes = '') =>
  `<Cube date="${date}"><Rate currency="HUF" multiplier="100">1.3</Rate><Rate currency="EUR"${attributes}>${euro}</Rate></Cube>`;

test('the newest rate is read however the file is written', () => {
  const files = [
    file(cube('2026-12-23', '5.3400')),
    `\ufeff${file(cube('2026-12-23', '\r\n 5.34 '), 'http')}`,
    file(cube('2026-12-23', '534', ' multiplier="100"') + cube('2026-12-22', '5.1')),
  ];
  for (const xml of files)
    expect(readEuroRate(xml)).toEqual({ eurPerRon: 0.187266, euroRateDate: '2026-12-23' });
});

test('anything else is a fault and never a rate', () => {
  const broken = ['', '-', '5,34', '0', '534'].map((euro) => file(cube('2026-12-23', euro)));
  for (const xml of [...broken, file(cube('23.12.2026', '5.34')), '<html>Down</html>'])
    expect(() => readEuroRate(xml)).toThrow('no readable');
  fc.assert(fc.property(fc.string(), (text) => expect(() => readEuroRate(text)).toThrow(Error)));
});

test('a live shop offers only what it has keys for, and PayPal only at a current rate', async () => {
  let date = addDays(dayOf(new Date()), -8);
  const bank = createServer((_request, response) => response.end(file(cube(date, '5.3400')))).listen(
    0,
    '127.0.0.1',
  );
  await once(bank, 'listening');
  const url = `http://127.0.0.1:${(bank.address() as AddressInfo).port}`;
  const keys = { PAYPAL_CLIENT_ID: 'id', PAYPAL_CLIENT_SECRET: 'secret', PAYPAL_API_URL: url };
  const shop = await openTestShop(['svc-catalog', 'svc-orders', 'svc-payments'], {
    SHOP_MODE: 'live',
    BNR_RATES_URL: url,
    ...keys,
  });
  const rate = async () => (await shop.guest().get('/api/settings')).body.payments;
  try {
    await eventually(async () =>
      expect(await rate()).toMatchObject({ eurPerRon: 0.187266, euroRateDate: date }),
    );
    await shop
      .guest()
      .get('/api/payment-methods')
      .expect(200, { online: [], maxInstalments: 0, demo: false });
    await shop.guest().get('/api/demo-providers/paypal/1').expect(404);
    const buyer = shop.guest();
    const { body } = await buyer
      .post('/api/orders')
      .send(orderFor([[await shop.addProduct(), 1]], { paymentMethod: 'cash' }))
      .expect(201);
    for (const method of ['paypal', 'revolutpay'])
      await buyer.post(`/api/payments/${body.id}/attempts`).send({ method }).expect(422);

    date = dayOf(new Date());
    await shop.part('svc-payments').stop();
    await shop.part('svc-payments').start();
    await eventually(() =>
      shop
        .guest()
        .get('/api/payment-methods')
        .expect(200, { online: ['paypal'], maxInstalments: 0, demo: false }),
    );
    await shop.staff
      .patch('/api/admin/settings')
      .send({ payments: { eurPerRon: 0.19 } })
      .expect(200);
    expect(await rate()).toMatchObject({ eurPerRon: 0.19, euroRateSource: 'fixed', euroRateDate: null });
  } finally {
    await shop.close();
    bank.close();
  }
});

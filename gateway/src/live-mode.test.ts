import { randomNamespace } from '@rigshop/infra/testing/test-database';
import { openTestShop } from '@rigshop/infra/testing/test-shop';

const live = { SHOP_MODE: 'live' };

test('a live shop starts empty, with its services and no inbox', async () => {
  const shop = await openTestShop(['svc-catalog'], live);
  try {
    await shop.guest().get('/api/products').expect(200, []);
    await shop.guest().get('/api/services').expect('x-total-count', '11');
    await shop.staff.get('/api/inbox').expect(404);
  } finally {
    await shop.close();
  }
});

test.each([
  [{ ADMIN_PASSWORD: 'too short' }, 'shorter than 12'],
  [{ ADMIN_PASSWORD: 'Password12345!' }, 'common password'],
  [{ RATE_LIMITS: 'off' }, 'RATE_LIMITS: cannot be off in live mode'],
])('a live shop refuses %j', async (setting, cause) => {
  await expect(openTestShop([], { ...live, ...setting }, { processes: ['gateway'] })).rejects.toThrow(cause);
});

test('a live shop refuses demo data', async () => {
  const NAMESPACE = randomNamespace();
  await (await openTestShop(['svc-catalog'], { NAMESPACE })).close();
  await expect(
    openTestShop(['svc-catalog'], { ...live, NAMESPACE }, { processes: ['svc-catalog'] }),
  ).rejects.toThrow('refuses to start on demo data');
});

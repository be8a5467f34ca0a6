import { toBani } from '@rigshop/money';
import { listedGoodsOf } from './listed-goods';

/** `path` is a category, or two as `Above > Own`. */
function sortOf(
  name: string,
  path = '',
  { kind = null as string | null, price = 3000, said = null as boolean | null } = {},
) {
  const names = path ? path.split(' > ') : [];
  const categories = names.map((ro, at) => ({
    slug: `c${at}`,
    parent: at ? 'c0' : null,
    name: { ro, en: ro },
  }));
  const category = categories.at(-1)?.slug ?? null;
  return listedGoodsOf(
    { name: { ro: name, en: name }, kind, category, price: toBani(price), reverseCharge: said },
    categories,
  );
}

test.each([
  ['Laptop Gaming ASUS ROG Strix G16, Intel Core i9, 32GB, SSD 1TB, tastatură iluminată'],
  ['LAPTOP LENOVO LEGION 5 16GB RAM 512GB SSD'],
  ['Resigilat - Laptop HP Victus 15'],
  ['Gaming laptop MSI Katana 15 + rucsac'],
  ['Apple MacBook Air 13 M4 16GB RAM 256GB SSD'],
  ['Consolă Sony PlayStation 5 Slim + controller DualSense'],
  ['Consola Nintendo Switch OLED Joy-Con alb', 'Console și jocuri'],
  ['Sony PlayStation 5 Pro 2TB'],
  ['Xbox Series X 1TB', 'Gaming'],
  ['Valve Steam Deck OLED 512GB'],
  ['Tabletă Samsung Galaxy Tab S10'],
  ['Telefon mobil Apple iPhone 16, 128GB'],
  ['Telefon Xiaomi 14T Pro'],
  ['Samsung Galaxy S25 Ultra 256GB'],
  ['Laptop Acer Nitro V15', 'Laptopuri și accesorii'],
  ['ASUS ROG Zephyrus G14', 'Laptopuri'],
  ['ASUS ROG Zephyrus G14 32GB RAM 1TB SSD', 'Laptop-uri > Gaming'],
  ['Lenovo Legion Go', 'Console'],
  ['Google Pixel 9', 'Laptop, Tablete & Telefoane > Telefoane mobile'],
  ['Dell XPS 13', 'PC, periferice > Notebook-uri'],
])('%s is a device', (name, path = '') => {
  expect(sortOf(name, path)).toBe('device');
});

test.each([
  ['Procesor AMD Ryzen 5 5600 box Wraith cooler inclus'],
  ['AMD Ryzen 7 9800X3D', 'Componente'],
  ['Intel Core i5-14400F'],
  ['Intel Core Ultra 7 265K, tray', 'Componente PC'],
  ['i9-14900K box', 'Componente PC > Procesoare Intel'],
])('%s is a processor', (name, path = '') => {
  expect(sortOf(name, path)).toBe('processor');
});

test.each([
  ['Geantă laptop 15,6"', 'Laptopuri'],
  ['Laptop bag Targus 16'],
  ['Laptop cooling pad RGB'],
  ['Rucsac ASUS ROG Ranger', 'Laptopuri > Gaming'],
  ['Memorie laptop Kingston 32GB', 'Laptopuri'],
  ['Lenovo ThinkPad USB-C Dock', 'Laptopuri'],
  ['Razer Core X', 'Laptopuri > Accesorii'],
  ['Razer Core X', 'Accesorii > Laptop'],
  ['Razer Core X', 'Accesorii laptop'],
  ['Cooler procesor Noctua NH-D15', 'Procesoare'],
  ['CPU cooler Arctic Freezer 36'],
  ['Noctua NH-D15', 'Coolere procesor'],
  ['Noctua NH-D15', 'Procesoare > Coolere'],
  ['Procesor de sunet Behringer'],
  ['Tabletă grafică Wacom Intuos Pro', 'Tablete'],
  ['Wacom Cintiq 16', 'Tablete grafice'],
  ['Consolă de mixaj Yamaha'],
  ['Telefon fix Panasonic'],
  ['iPhone 16 Pro leather case'],
  ['Apple iPad Magic Keyboard'],
  ['PlayStation 5 DualSense Edge'],
  ['Nintendo Switch Mario Kart 8', 'Jocuri console'],
  ['Controller Xbox Series X', 'Console'],
  ['Sistem gaming AMD Ryzen 7, RTX 5070'],
  ['AMD Ryzen 7 Gaming PC'],
  ['Ryzen 5 Starter', 'Sisteme PC'],
  ['Placă video RTX 5090', 'Componente'],
  ['Reparație laptop'],
  ['Procesor Cooler DeepCool AK620'],
  ['Procesor - cooler ID-Cooling SE-224'],
  ['Consola stand vertical PS5'],
  ['Noctua NH-D15 G2', 'Procesoare'],
  ['Kit upgrade Ryzen 5 7600 + placă de bază', 'Procesoare'],
  ['PlayStation VR2', 'Console'],
  ['Nintendo Switch Joy-Con Pair', 'Console'],
  ['Servietă piele Samsonite', 'Laptopuri'],
])('%s is not listed', (name, path = '') => {
  expect(sortOf(name, path)).toBeNull();
});

test.each([
  ['Sony PS5 Disc Drive', 'Console', 599, null],
  ['PlayStation Portal Remote Player', 'Console', 1099, null],
  ['Masă reglabilă', 'Laptopuri', 299, null],
  ['Nintendo Switch Lite', 'Console', 999, 'device'],
  ['Laptop Lenovo V15', 'Laptopuri', 999, 'device'],
  ['Xiaomi Redmi 14C', 'Telefoane', 499, 'device'],
])('%s among %s, at %d lei, is %s', (name, path, price, sort) => {
  expect(sortOf(name, path, { price })).toBe(sort);
});

test('a kind of part outweighs the name, a cheap thing is not what its shelf says, and the owner has the last word', () => {
  expect(sortOf('Zen 5', '', { kind: 'cpu', price: 100 })).toBe('processor');
  expect(sortOf('Laptop SO-DIMM 32GB', 'Laptopuri', { kind: 'memory' })).toBeNull();
  expect(sortOf('Ryzen 7 Nova', '', { kind: 'pc' })).toBeNull();
  expect(sortOf('Laptop Nova 16', '', { kind: 'pc' })).toBe('device');
  expect(sortOf('Kensington MicroSaver', 'Laptopuri', { price: 180 })).toBeNull();
  expect(sortOf('Laptop Nova 16', '', { said: false })).toBeNull();
  expect(sortOf('Nova Go', '', { said: true })).toBe('device');
  expect(sortOf('Procesor Zen 5', '', { said: true })).toBe('processor');
});

import { atOnce, eventually } from '@rigshop/infra/testing/eventually';
import { provide } from '@rigshop/infra/testing/launch';
import { pdfText } from '@rigshop/infra/testing/pdf-text';
import { temporaryFolder } from '@rigshop/infra/testing/test-servers';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { issuedFor } from '../testing/histories';
import { AWKWARD_NAME, changed, paidOrder } from '../testing/orders';
import { createPrinter, type Printer } from './printer';
import { createRenderer } from './render';

const folder = temporaryFolder();
const [chromium, launches] = [path.join(folder, 'chromium'), path.join(folder, 'launches')];
const render = createRenderer({ PUBLIC_URL: 'https://shop.example', LINK_SECRET: 'a test secret' });
let printer: Printer;

/** The real Chromium, behind a script that notes the process id of each launch. */
beforeAll(async () => {
  const real = process.env.CHROMIUM_PATH || (await provide('chromium', () => {}));
  writeFileSync(chromium, `#!/bin/sh\necho $$ >> '${launches}'\nexec '${real}' "$@"\n`, { mode: 0o755 });
});
beforeEach(() => {
  writeFileSync(launches, '');
  printer = createPrinter({ executablePath: chromium, sandbox: true });
});
afterEach(() => printer.close());
afterAll(() => rmSync(folder, { recursive: true }));

const launched = () => readFileSync(launches, 'utf8').split('\n').filter(Boolean).map(Number);
const ended = (pid = NaN) => eventually(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));

async function printInvoice(order: ReturnType<typeof paidOrder>) {
  const [invoice] = issuedFor([order]);
  if (!invoice) throw new Error('An invoice is owed');
  return printer.print(await render(invoice.content));
}

test.each(['ro', 'en'] as const)(
  "a cold browser prints a buyer's text as text, in embedded fonts (%s)",
  async (language) => {
    const pdf = await printInvoice(changed(paidOrder('1'), {}, { fullName: AWKWARD_NAME, language }));
    expect(await pdfText(pdf)).toContain('=1+1 ĂÂÎȘȚ ăâîșț şţ <b>&amp; R&D; {{x}} {order} $& 💥');
    const fonts =
      pdf.toString('latin1').match(/\/Type \/FontDescriptor\n\/FontName \/\w+\+Inter[^>]+>>/g) ?? [];
    expect(fonts.map((font) => font.includes('/FontFile'))).toEqual([true, true, true, true]);
  },
);

test('a name in another alphabet is printed in an embedded font too', async () => {
  const fullName = 'Тест Δοκιμή Thử';
  const pdf = await printInvoice(changed(paidOrder('1'), {}, { fullName }));
  expect(await pdfText(pdf)).toContain(fullName);
  expect(pdf.toString('latin1').match(/\/FontName \/\w+\+(?!Inter|SpaceGrotesk)\S+/g)).toBeNull();
});

test('80 long lines each appear once, whole, before the total', async () => {
  const names = Array.from(
    { length: 80 },
    (_item, index) => `Produs-${index} ${'cu nume lung '.repeat(9)}sfârșit-${index}`,
  );
  const text = await pdfText(
    await printInvoice(
      paidOrder(
        '1',
        names.map((name) => ({ name, unitPrice: 12_100 })),
      ),
    ),
  );
  expect(names.map((name) => text.split(`${name} 1 100,00`).length - 1)).toEqual(names.map(() => 1));
  expect(text).toMatch(/sfârșit-79 .*Total 9\.680,00 lei/);
});

test('a page can fetch nothing and run nothing', async () => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const pdf = await printer.print(
    `<link rel="stylesheet" href="${url}/style"><img src="${url}/picture"><p>plain</p><script>document.write('scripted')</script>`,
  );
  await (await fetch(`${url}/reachable`)).text();
  server.close().closeAllConnections();
  expect([(await pdfText(pdf)).trim(), requests]).toEqual(['plain', ['/reachable']]);
});

test('one browser serves every print, and another replaces it when it dies', async () => {
  await atOnce(2, (index) => printer.print(`<p>${index}</p>`));
  await printer.print('<p>again</p>');
  const [first = NaN, ...others] = launched();
  expect(others).toEqual([]);

  process.kill(first, 'SIGKILL');
  await ended(first);
  expect(await pdfText(await eventually(() => printer.print('<p>after</p>')))).toContain('after');
  expect(launched()).toHaveLength(2);
});

test('an idle browser is closed', async () => {
  printer = createPrinter({ executablePath: chromium, sandbox: true }, 100);
  await printer.print('<p>once</p>');
  expect(launched()).toHaveLength(1);
  await ended(launched()[0]);
});

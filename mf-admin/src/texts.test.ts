import { textFaults } from '@rigshop/infra/testing/text-faults';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { texts } from './texts';

test('the Romanian texts match the English ones', () => expect(textFaults(texts)).toEqual([]));

test.each(['catalogue', 'documents', 'settings'])("the %s's own texts have no cedilla", (area) => {
  expect(readFileSync(path.join(__dirname, area, 'texts-ro.ts'), 'utf8')).not.toMatch(/[şţŞŢ]/);
});

import { textFaults } from '@rigshop/infra/testing/text-faults';
import { FOLDERS, texts } from './texts';

test('the Romanian texts match the English ones', () => expect(textFaults(texts)).toEqual([]));

test("no folder's texts hide another's", () => {
  expect(FOLDERS.flatMap(({ en }) => Object.keys(en))).toEqual(Object.keys(texts.en));
});

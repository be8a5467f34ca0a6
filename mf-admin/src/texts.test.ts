import { FOLDERS, texts } from './texts';

test("no folder's texts hide another's", () => {
  expect(FOLDERS.flatMap(({ en }) => Object.keys(en))).toEqual(Object.keys(texts.en));
});

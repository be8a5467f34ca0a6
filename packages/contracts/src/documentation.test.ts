import { readFileSync } from 'node:fs';
import path from 'node:path';
import { eventSchemas, openApiDocument } from './documentation';

test.each([
  ['openapi.json', openApiDocument],
  ['events.json', eventSchemas],
])('docs/api/%s is what `npm run contracts` writes', (file, generate) => {
  const written = readFileSync(path.join(__dirname, '../../../docs/api', file), 'utf8');
  expect(JSON.parse(written)).toEqual(JSON.parse(JSON.stringify(generate())));
});

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { growing } from '@rigshop/contracts/wire';
import { z } from 'zod';
import { ROOT } from '../workspaces';
import { breakingChanges, withoutRefs, type Contracts } from './breaking-changes';
import { compareSchemas } from './compare-schemas';
import { currentContracts, generatedFiles } from './write-contracts';

const written = (file: string) => readFileSync(path.join(ROOT, 'docs/api', file), 'utf8');
const published = (): Contracts => ({
  openApi: JSON.parse(written('openapi.json')),
  events: JSON.parse(written('events.json')),
});

test('the contracts break no client of docs/api', () => {
  expect(breakingChanges(published(), currentContracts())).toEqual([]);
});

test('docs/api is what `npm run contracts` writes', () => {
  const stale = Object.entries(generatedFiles(currentContracts())).filter(
    ([file, text]) => written(file) !== text,
  );
  expect(stale.map(([file]) => file)).toEqual([]);
});

const [text, count] = [z.string(), z.int()];

test.each([
  // What changes, and what that means for a client that sends it and for one that reads it.
  ['a new optional field', z.object({}), z.object({ a: text.optional() }), [], []],
  ['a new required field', z.object({}), z.object({ a: text }), ['x.a is now required'], []],
  ['a removed field', z.object({ a: text }), z.object({}), ['x.a is gone'], ['x.a is gone']],
  [
    'a field made optional',
    z.object({ a: text }),
    z.object({ a: text.optional() }),
    [],
    ['x.a may now be absent'],
  ],
  ['another type', text, count, ['x was string and is integer'], ['x was string and is integer']],
  ['fractions', count, z.number(), [], ['x was integer and is number']],
  ['null', text, text.nullable(), [], ['x was string and is null']],
  ['a new value', z.enum(['a']), z.enum(['a', 'b']), [], ['x may now be b']],
  ['a new value of a growing list', z.enum(['a']), growing(z.enum(['a', 'b'])), [], []],
  ['a lost value of one', z.enum(['a', 'b']), growing(z.enum(['a'])), ['x no longer takes b'], []],
  ['a lost value', z.enum(['a', 'b']), z.enum(['a']), ['x no longer takes b'], []],
  ['a list of values', text, z.enum(['a']), ['x no longer takes other values'], []],
  ['a lower ceiling', text.max(9), text.max(8), ['x has a stricter maxLength'], []],
  ['a first floor', text, text.min(1), ['x has a stricter minLength'], []],
  ['looser limits', count.min(1).max(5), count.min(0).max(9), [], []],
  ['a pattern', text, text.regex(/a/), ['x has a stricter pattern'], []],
  [
    'a change deep inside',
    z.array(z.record(text, z.object({ a: text }))),
    z.array(z.record(text, z.object({}))),
    ['x[].*.a is gone'],
    ['x[].*.a is gone'],
  ],
  [
    'a new form',
    z.object({ a: text }),
    z.union([z.object({ b: text }), z.object({ a: text })]),
    [],
    ['x.a is gone'],
  ],
  ['strictness', z.object({}), z.strictObject({}), ['x now refuses unknown fields'], []],
])('%s', (_name, before, after, sent, read) => {
  const [was, is] = [before, after].map((schema) =>
    JSON.parse(JSON.stringify(z.toJSONSchema(schema, { io: 'input' }))),
  );
  expect(compareSchemas(was, is, 'sent', 'x')).toEqual(sent);
  expect(compareSchemas(was, is, 'read', 'x')).toEqual(read);
});

test('routes and events that go, close or change are named', () => {
  const after = JSON.parse(JSON.stringify(withoutRefs(published())));
  const { paths } = after.openApi;
  delete paths['/api/health'];
  paths['/api/products'].get['x-access'] = 'staff';
  paths['/api/products'].get.parameters.find(({ name }) => name === 'search').required = true;
  paths['/api/orders'].post.responses = { 200: {}, default: paths['/api/orders'].post.responses.default };
  paths['/api/orders/{number}'] = paths['/api/orders/{orderId}'];
  delete paths['/api/orders/{orderId}'];
  delete after.events.events['order.lost'];
  after.events.events['checkout.abandoned'].data.required.push('reason');

  expect(breakingChanges(published(), after).toSorted()).toEqual([
    'GET /api/health is gone',
    'GET /api/products parameters.search is now required',
    'GET /api/products was for public and is for staff',
    'POST /api/orders no longer answers 201',
    'checkout.abandoned.reason is now required',
    'order.lost is gone',
  ]);
});

test('a change to a shared schema breaks all that use it, until their versions are raised', () => {
  const after = JSON.parse(JSON.stringify(published()));
  delete after.openApi.components.schemas.StaffMember.properties.role;
  delete after.events.$defs.AuditEntry.properties.action;
  expect(breakingChanges(published(), after).toSorted()).toEqual([
    'GET /api/admin/session reply.role is gone',
    'POST /api/admin/session reply.role is gone',
    'audit.recorded.action is gone',
  ]);

  after.openApi.paths['/api/admin/session'].get['x-version'] = 2;
  after.events.events['audit.recorded'].version += 1;
  expect(breakingChanges(published(), after)).toEqual(['POST /api/admin/session reply.role is gone']);
});

import { createLog } from './log';
import { createServer } from './server';

test('a route that does not say who may call it stops the server from starting', () => {
  const server = createServer({ log: createLog('test', 'silent') });
  expect(() => server.get('/api/forgotten', () => 'open')).toThrow(
    'GET /api/forgotten does not declare who may call it',
  );
});

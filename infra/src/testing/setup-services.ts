import { buildStale } from '../build/build-stale';
import { say } from '../say';
import { SERVERS } from '../workspaces';
import { startTestServers } from './test-servers';

export default async function setUp(): Promise<void> {
  await buildStale(
    SERVERS.filter((name) => name !== 'shell'),
    'production',
    say,
  );
  await startTestServers();
}

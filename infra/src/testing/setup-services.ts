import { buildStale } from '../build/build-stale';
import { say } from '../say';
import { SERVERS } from '../workspaces';
import { prepareShops } from './prepare-shops';

export default async function setUp(): Promise<void> {
  await buildStale(
    SERVERS.filter((name) => name !== 'shell'),
    'production',
    say,
  );
  await prepareShops();
}

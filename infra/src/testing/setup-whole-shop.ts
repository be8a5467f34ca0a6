import { buildStale } from '../build/build-stale';
import { provide } from '../programs/provide';
import { say } from '../say';
import { DEPLOYABLES } from '../workspaces';
import { prepareShops } from './prepare-shops';

export default async function setUp(): Promise<void> {
  await Promise.all([buildStale(DEPLOYABLES, 'production', say), provide('chromium', say)]);
  await prepareShops();
}

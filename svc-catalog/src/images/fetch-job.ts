import type { FetchFault } from '@rigshop/contracts/catalog';
import { rows, type Database } from '@rigshop/service-kit/database';
import type { Log } from '@rigshop/service-kit/log';
import { startPoller, type Poller } from '@rigshop/service-kit/poller';
import { editOne } from '../catalogue-lock';
import { addImage } from './add-image';
import { download, withPublicNetwork, type Network } from './download';
import { encodeImage, type EncodedImage } from './encode-image';
import type { WantedImage } from './fetches';

const TIMEOUT_MS = 20_000;
const AT_ONCE = 3;

type Claimed = WantedImage & { id: number; knownUrl: string | null };

/** Of each product only the first in the queue, so its images keep the file's order. A claim lapses with its process. */
function claim(database: Database): Promise<Claimed[]> {
  return rows(
    database.manager,
    `UPDATE image_fetches AS claimed SET due_at = now() + interval '2 minutes' WHERE id = ANY (ARRAY(
       SELECT id FROM image_fetches AS next WHERE state = 'queued' AND due_at <= now() AND NOT EXISTS (
         SELECT FROM image_fetches WHERE product_id = next.product_id AND state = 'queued' AND id < next.id)
       ORDER BY id LIMIT ${AT_ONCE} FOR UPDATE SKIP LOCKED))
     RETURNING id, product_id AS "productId", address, alt,
       (SELECT url FROM image_fetches WHERE address = claimed.address AND url IS NOT NULL LIMIT 1) AS "knownUrl"`,
  );
}

async function fetchImage(
  { address, knownUrl }: Claimed,
  network: Network,
): Promise<EncodedImage | FetchFault> {
  if (knownUrl) return { url: knownUrl, files: [] };
  const file = await download(address, network);
  return typeof file === 'string' ? file : encodeImage(file).catch(() => 'not_an_image');
}

function record(
  database: Database,
  { id, productId, alt }: Claimed,
  image: EncodedImage | FetchFault,
): Promise<void> {
  return editOne(database, async (sql) => {
    const stillWanted = "SELECT FROM image_fetches WHERE id = $1 AND state = 'queued' FOR UPDATE";
    if ((await rows(sql, stillWanted, [id])).length === 0) return;
    const finish = (change: string, value: string): Promise<void> =>
      sql.query(`UPDATE image_fetches SET ${change} WHERE id = $1`, [id, value]);
    const fail = (fault: FetchFault): Promise<void> => finish("state = 'failed', fault = $2", fault);
    if (typeof image === 'string') return fail(image);
    const added = await addImage(sql, productId, image, alt ? { ro: alt, en: alt } : undefined);
    return added ? finish("state = 'fetched', url = $2", image.url) : fail('no_room');
  });
}

/** Fetches the images that staff have asked for. `alsoAllowed` are the private addresses that the config names. */
export function startImageFetcher(database: Database, alsoAllowed: string[], log: Log): Poller {
  async function fetchOne(claimed: Claimed, stopping: AbortSignal): Promise<void> {
    const limits = { alsoAllowed, timeoutMs: TIMEOUT_MS, signal: stopping };
    const image = await withPublicNetwork(limits, (network) => fetchImage(claimed, network));
    if (!stopping.aborted) await record(database, claimed, image);
  }

  return startPoller({ name: 'Fetching images', everyMs: 5000, log }, async (stopping) => {
    const claimed = await claim(database);
    await Promise.all(claimed.map((each) => fetchOne(each, stopping)));
    return claimed.length > 0;
  });
}

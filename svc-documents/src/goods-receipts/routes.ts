import { goodsReceiptRoutes } from '@rigshop/contracts/catalog';
import { nirRoutes, type NirQuery } from '@rigshop/contracts/documents';
import type { Client } from '@rigshop/service-kit/client';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { DocumentRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { keepVersion } from '../pdf/keep-version';
import { sendDocument } from '../pdf/send-document';
import { nirContent } from './content';

export function nirApi(server: Server, dependencies: Dependencies, catalog: Client): void {
  const { database, settings, now } = dependencies;

  /** The catalog keeps what a NIR says. Here it is only printed. */
  async function nirOf(id: number, { reversal }: NirQuery, hasValues: boolean): Promise<DocumentRow> {
    const found = await catalog(goodsReceiptRoutes.readForPrint, { params: { id } });
    const content = nirContent(
      found,
      { costs: hasValues ? found.costs : null, isReversal: reversal },
      await settings(),
    );
    return keepVersion(database.manager, { about: 'goods_receipt', aboutId: String(id) }, content, now());
  }

  serve(server, nirRoutes.counted, async ({ params, query, reply }) =>
    sendDocument(dependencies, reply, await nirOf(params.id, query, false)),
  );
  serve(server, nirRoutes.valued, async ({ params, query, reply }) =>
    sendDocument(dependencies, reply, await nirOf(params.id, query, true)),
  );
}

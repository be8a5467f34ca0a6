import { z } from 'zod';
import { route, routesOf } from '../route';
import { rowId, unlessBlank } from '../wire';

const nirQuery = z.object({
  reversal: unlessBlank(z.stringbool().default(false)).describe('The document of its reversal instead'),
});
export type NirQuery = z.infer<typeof nirQuery>;

const download = { params: z.object({ id: rowId }), query: nirQuery, produces: 'application/pdf' } as const;

export const nirRoutes = routesOf('documents', ['buying'], {
  counted: route('GET /api/admin/goods-receipts/:id/nir', {
    ...download,
    permission: 'documents.read',
    summary: "Download a receipt's NIR with its quantities alone",
  }),
  valued: route('GET /api/admin/goods-receipts/:id/valued-nir', {
    ...download,
    permission: 'costs.read',
    summary: "Download a receipt's NIR with its values, and each later change to them",
  }),
});

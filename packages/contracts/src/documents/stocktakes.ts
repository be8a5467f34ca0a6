import { finishedLines, stocktakeParams } from '../catalog/stocktakes';
import { route, routesOf } from '../route';

const printed = { params: stocktakeParams, query: finishedLines, produces: 'application/pdf' } as const;

export const stocktakeDocumentRoutes = routesOf('documents', ['documents'], {
  pdf: route('GET /api/admin/stocktakes/:id/pdf', {
    ...printed,
    permission: 'documents.read',
    summary: "A finished stocktake's list, to print and sign",
  }),
  valuedPdf: route('GET /api/admin/stocktakes/:id/valued-pdf', {
    ...printed,
    permission: 'costs.read',
    summary: 'The same, with values',
  }),
});

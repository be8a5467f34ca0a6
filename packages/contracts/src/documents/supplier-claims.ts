import { supplierClaimParams } from '../catalog/supplier-claims';
import { route, routesOf } from '../route';

export const claimNoteRoutes = routesOf('documents', ['documents'], {
  pdf: route('GET /api/admin/documents/supplier-claims/:id', {
    permission: 'jobs.manage',
    summary: "Download the note that goes in a faulty unit's parcel, in its supplier's language",
    params: supplierClaimParams,
    produces: 'application/pdf',
  }),
});

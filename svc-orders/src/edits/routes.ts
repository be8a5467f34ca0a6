import { editRoutes } from '@rigshop/contracts/orders';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { toAdminOrderWithItems } from '../lifecycle/views';
import { editOrder } from './edit-order';
import { previewEdit } from './preview-edit';

export function editApi(server: Server, dependencies: Dependencies): void {
  serve(server, editRoutes.preview, ({ params, body, staff, language }) =>
    previewEdit(dependencies, params.orderId, body, { staff, language }),
  );
  serve(server, editRoutes.edit, async ({ params, body, headers, staff, language }) => {
    const asked = { edit: body, key: headers['idempotency-key'], staff };
    return toAdminOrderWithItems(
      await editOrder(dependencies, params.orderId, asked),
      language,
      dependencies.now(),
    );
  });
}

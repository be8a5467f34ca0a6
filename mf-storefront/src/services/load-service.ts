import type { Service } from '@rigshop/contracts/catalog';
import type { LoaderFunctionArgs } from '@rigshop/shell-api';
import { api, load } from '@rigshop/shell-api/client';

const PC_REPAIR = '1';

/** The quick order names no service, and means a PC repair. */
export function loadService({ request, params: { id = PC_REPAIR } }: LoaderFunctionArgs): Promise<Service> {
  if (!/^[1-9]\d{0,8}$/.test(id)) throw new Response(null, { status: 404 });
  return load(request, api('GET /services/:id', { params: { id } }));
}

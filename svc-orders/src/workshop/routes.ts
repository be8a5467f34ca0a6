import { isVoid, serviceOrderRoutes, type Order, type ServiceOrder } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import type { Sql } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { GRANT_HEADER, mayChange } from '@rigshop/service-kit/identity';
import { audit } from '@rigshop/service-kit/outbox';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { Orders, type OrderRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { listOrders } from '../lifecycle/find-orders';
import { toAdminOrder, toOrder } from '../lifecycle/views';
import { bookService } from './book-service';
import type { Cipher } from './cipher';

type OfService = Pick<ServiceOrder, Exclude<keyof ServiceOrder, keyof Order> | 'status' | 'paymentMethod'>;

function ofService({ pricing, details, job, fulfilmentState }: OrderRow, language: Language): OfService {
  const [service] = pricing.lines;
  const pcPrice = job?.pcPrice ?? null;
  return {
    status: isVoid(fulfilmentState)
      ? 'cancelled'
      : fulfilmentState === 'picked_up'
        ? 'collected'
        : 'scheduled',
    paymentMethod: 'instore',
    phone: details.phone,
    serviceId: service?.id ?? 0,
    serviceName: service?.name[language] ?? '',
    pcPrice: pcPrice === null ? null : toRon(pcPrice),
    hasLicenseKey: !!job?.licenseKey,
  };
}

async function readServiceOrder(sql: Sql, id: string): Promise<OrderRow> {
  const order = await sql.findOneBy(Orders, { id, kind: 'service' });
  if (!order) throw notFound('Order');
  return order;
}

export function serviceOrderApi(server: Server, dependencies: Dependencies, cipher: Cipher): void {
  const { database } = dependencies;

  serve(server, serviceOrderRoutes.place, async ({ body, headers, caller, language, reply }) => {
    const given = mayChange(caller, body.productOrderId ?? '')
      ? body
      : { ...body, productOrderId: undefined };
    const row = await bookService(dependencies, cipher, {
      given,
      language,
      key: headers['idempotency-key'] ?? null,
    });
    void reply.header(GRANT_HEADER, row.id);
    return {
      id: row.id,
      orderId: row.id,
      order: { ...toOrder(row), ...ofService(row, row.details.language) },
    };
  });

  serve(server, serviceOrderRoutes.read, async ({ params, caller, language }) => {
    const row = await readServiceOrder(database.manager, params.orderId);
    return { order: { ...toOrder(row), ...ofService(row, language) }, readOnly: !mayChange(caller, row.id) };
  });

  serve(server, serviceOrderRoutes.list, async ({ query, language, reply }) =>
    sendPage(reply, await listOrders(database.manager, 'service', { ...query, status: undefined })).map(
      (row) => ({
        ...toAdminOrder(row),
        ...ofService(row, language),
      }),
    ),
  );

  serve(server, serviceOrderRoutes.revealLicenseKey, async ({ params, staff }) => {
    const { id, job } = await readServiceOrder(database.manager, params.orderId);
    await audit(database.manager, staff, { action: 'license-key.read', subject: id, details: {} });
    return { licenseKey: job?.licenseKey ? cipher.decrypt(job.licenseKey) : null };
  });
}

import { serviceRoutes, type Service } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import type { Database } from '@rigshop/service-kit/database';
import { notFound } from '@rigshop/service-kit/errors';
import { sendPage, serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { Services, type ServiceRow } from '../db/schema';

function toService(row: ServiceRow, language: Language): Service {
  return {
    ...row,
    name: row.name[language],
    description: row.description[language],
    price: toRon(row.price),
  };
}

export function serviceApi(server: Server, database: Database): void {
  serve(server, serviceRoutes.list, async ({ query, language, reply }) => {
    const [rows, total] = await database.manager.findAndCount(Services, {
      order: { id: 'ASC' },
      take: query.limit,
      skip: query.offset,
    });
    return sendPage(reply, { rows, total }).map((row) => toService(row, query.lang ?? language));
  });

  serve(server, serviceRoutes.read, async ({ params, query, language }) => {
    const row = await database.manager.findOneBy(Services, { id: params.id });
    if (!row) throw notFound('Service');
    return toService(row, query.lang ?? language);
  });
}

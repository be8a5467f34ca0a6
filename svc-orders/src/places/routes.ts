import { placeRoutes } from '@rigshop/contracts/orders';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import type { Dependencies } from '../dependencies';
import { searchLockers } from './search-lockers';
import { suggestTowns } from './suggest-towns';

export function placeApi(server: Server, { database }: Dependencies): void {
  serve(server, placeRoutes.lockers, ({ query }) => searchLockers(database.manager, query));
  serve(server, placeRoutes.towns, ({ query }) => suggestTowns(database.manager, query));
}

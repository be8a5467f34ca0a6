import type { RouteObject } from '@rigshop/shell-api';

export const lookupRoutes: RouteObject[] = [];

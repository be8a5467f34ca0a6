import type { RouteObject } from '@rigshop/shell-api';

export const documentRoutes: RouteObject[] = [];

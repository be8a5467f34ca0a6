import { gateway } from '@rigshop/gateway/operations';
import type { Operations } from '@rigshop/service-kit/operations';
import { catalog } from '@rigshop/svc-catalog/operations';
import { chat } from '@rigshop/svc-chat/operations';
import { documents } from '@rigshop/svc-documents/operations';
import { orders } from '@rigshop/svc-orders/operations';
import { payments } from '@rigshop/svc-payments/operations';

export { catalog, documents, gateway, orders, payments };

const BY_NAME = { catalog, orders, payments, documents, chat, gateway };
export type ServiceName = keyof typeof BY_NAME;

/** Each server that has a database, with its own part of the operator's commands. Only that part names its tables. */
export const SERVICES = Object.entries<Operations>(BY_NAME) as [ServiceName, Operations][];

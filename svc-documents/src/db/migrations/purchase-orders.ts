import { migration } from '@rigshop/service-kit/migration';

export const purchaseOrders = migration(
  'PurchaseOrders1798770000420',
  `CREATE TABLE purchase_order_copies (
     id int PRIMARY KEY,
     revision int NOT NULL,
     snapshot jsonb NOT NULL,
     document_id uuid REFERENCES documents
   )`,
);

import { migration } from '@rigshop/service-kit/migration';

export const salesQuotes = migration(
  'SalesQuoteCopies1798790000301',
  `CREATE TABLE sales_quote_copies (
     id int PRIMARY KEY,
     revision int NOT NULL,
     snapshot jsonb NOT NULL,
     pdf_key uuid UNIQUE,
     document_id uuid REFERENCES documents ON DELETE SET NULL
   );
   CREATE INDEX ON sales_quote_copies (document_id)`,
);

import { migration } from '@rigshop/service-kit/migration';

export const salesQuotes = migration(
  'SalesQuotes1798790000300',
  `CREATE TABLE sales_quotes (
     id int PRIMARY KEY,
     revision int NOT NULL,
     version int NOT NULL,
     state text NOT NULL,
     token text NOT NULL,
     pdf_key uuid NOT NULL,
     customer jsonb NOT NULL,
     delivery_method text NOT NULL,
     shipping_address jsonb,
     pricing jsonb NOT NULL,
     has_own_fee boolean NOT NULL,
     price_reason text NOT NULL,
     note text NOT NULL,
     priced_on text NOT NULL,
     valid_until text NOT NULL,
     mailings int NOT NULL,
     was_mailed boolean NOT NULL,
     order_id text UNIQUE REFERENCES orders,
     site text,
     idempotency_key text UNIQUE,
     request_hash text NOT NULL,
     created_at timestamptz NOT NULL,
     CHECK ((state = 'accepted') = (order_id IS NOT NULL)));
   CREATE INDEX ON sales_quotes USING hash (token);
   CREATE INDEX ON sales_quotes (site) WHERE site IS NOT NULL;

   CREATE TABLE sales_quote_listings (
     id int PRIMARY KEY REFERENCES sales_quotes,
     state text NOT NULL,
     valid_until text NOT NULL,
     search_text text NOT NULL,
     email text NOT NULL,
     phone_keys text[] NOT NULL);
   CREATE INDEX ON sales_quote_listings (state, valid_until);
   CREATE INDEX ON sales_quote_listings USING gin (search_text gin_trgm_ops) WITH (gin_pending_list_limit = 256)`,
);

import { migration } from '@rigshop/service-kit/migration';
import { ORDER_EVENTS_V2 } from '@rigshop/service-kit/order-events-v2';

const SET_ASIDE = `
  CREATE TEMPORARY TABLE old ON COMMIT DROP AS SELECT *, pg_temp.order_v2(dispatch || jsonb_build_object(
    'details', details, 'pricing', pricing, 'fulfilmentState', fulfilment_state, 'refunds', account -> 'refunds',
    'returns', returns, 'repairs', repairs, 'bookings', bookings, 'job', job)) AS whole,
    job ->> 'claim' IS NULL OR (account -> 'sequence')::int + awaited_sequence > 0 OR returns <> '[]' AS has_order
  FROM orders;
  DROP TABLE orders CASCADE`;

const TABLES = `
  CREATE TABLE orders (
    id text PRIMARY KEY REFERENCES checkouts,
    revision int NOT NULL,
    created_at timestamptz NOT NULL,
    hold_id text NOT NULL,
    details jsonb NOT NULL,
    delivery jsonb NOT NULL,
    total bigint NOT NULL,
    coupon_code text,
    card_only_at_counter boolean NOT NULL,
    fulfilment_state text NOT NULL,
    cancel_reason text,
    account jsonb NOT NULL,
    awaited_sequence int NOT NULL,
    was_paid boolean NOT NULL,
    billing_revision int NOT NULL,
    payment_revision int NOT NULL,
    term jsonb NOT NULL,
    restock_keys jsonb NOT NULL,
    client text,
    unpaid_units int NOT NULL,
    due_at timestamptz
  );
  CREATE INDEX ON orders (due_at) WHERE due_at IS NOT NULL;
  CREATE INDEX orders_by_site ON orders (split_part(client, '.', 1)) WHERE client IS NOT NULL;

  CREATE TABLE order_lines (
    order_id text REFERENCES orders,
    line int,
    type text NOT NULL CHECK (type IN ('product', 'service')),
    item_id int NOT NULL,
    sku text,
    name jsonb NOT NULL,
    image_url text,
    warranty_months int NOT NULL,
    unit_price bigint NOT NULL,
    quantity int NOT NULL,
    discount bigint NOT NULL,
    total bigint NOT NULL,
    vat_rate numeric,
    vat bigint NOT NULL,
    restocked int NOT NULL,
    booking_id text,
    PRIMARY KEY (order_id, line)
  );

  CREATE TABLE shipments (
    order_id text REFERENCES orders,
    number int,
    state text NOT NULL,
    courier text,
    tracking_number text,
    tracking_url text,
    left_at timestamptz NOT NULL,
    handed_over_at timestamptz,
    PRIMARY KEY (order_id, number)
  );

  CREATE TABLE shipment_lines (
    order_id text,
    shipment int,
    line int,
    quantity int NOT NULL CHECK (quantity > 0),
    PRIMARY KEY (order_id, shipment, line),
    FOREIGN KEY (order_id, shipment) REFERENCES shipments,
    FOREIGN KEY (order_id, line) REFERENCES order_lines
  );

  CREATE TABLE returns (
    order_id text REFERENCES orders,
    position int,
    id uuid NOT NULL UNIQUE,
    state text NOT NULL,
    basis text NOT NULL,
    full_name text NOT NULL,
    reason text NOT NULL,
    iban text,
    iban_unconfirmed boolean NOT NULL,
    requested_at timestamptz NOT NULL,
    refund_by date NOT NULL,
    was_received boolean NOT NULL,
    note text NOT NULL,
    PRIMARY KEY (order_id, position)
  );

  -- No key to order_lines: a job's new quote may drop a line that a closed return named.
  CREATE TABLE return_lines (
    order_id text,
    return_id uuid REFERENCES returns (id),
    position int,
    line int NOT NULL,
    quantity int NOT NULL CHECK (quantity > 0),
    PRIMARY KEY (order_id, return_id, position)
  );

  CREATE TABLE order_units (
    order_id text,
    line int,
    position int,
    serial text,
    state text NOT NULL CHECK (state IN ('sold', 'returned', 'replaced', 'fitted')),
    return_id uuid REFERENCES returns (id),
    supplied jsonb,
    PRIMARY KEY (order_id, line, position),
    FOREIGN KEY (order_id, line) REFERENCES order_lines
  );

  CREATE TABLE jobs (
    id text PRIMARY KEY REFERENCES checkouts,
    revision int NOT NULL,
    created_at timestamptz NOT NULL,
    hold_id text NOT NULL,
    customer jsonb NOT NULL,
    service_id int NOT NULL,
    service_name jsonb NOT NULL,
    image_url text,
    minutes int NOT NULL,
    state text NOT NULL,
    cancel_reason text,
    starts_at timestamptz,
    ends_at timestamptz,
    slot_revision int NOT NULL,
    remind_at timestamptz,
    reminded boolean NOT NULL,
    intake jsonb,
    quote jsonb,
    claim jsonb,
    claim_order_id text REFERENCES orders,
    timeline jsonb NOT NULL,
    pc_price bigint,
    license_key text,
    client text,
    due_at timestamptz
  );
  CREATE INDEX ON jobs (due_at) WHERE due_at IS NOT NULL;
  CREATE INDEX ON jobs (starts_at) WHERE starts_at IS NOT NULL;
  CREATE INDEX ON jobs (claim_order_id) WHERE claim_order_id IS NOT NULL;
  CREATE INDEX jobs_by_site ON jobs (split_part(client, '.', 1)) WHERE client IS NOT NULL;

  ALTER TABLE order_listings ADD serial_keys text[] NOT NULL DEFAULT '{}', ADD FOREIGN KEY (id) REFERENCES checkouts;
  ALTER TABLE order_history ADD FOREIGN KEY (order_id) REFERENCES checkouts;
  ALTER TABLE order_notes ADD FOREIGN KEY (order_id) REFERENCES checkouts;

  CREATE VIEW owed_work (kind, since) AS
    SELECT 'events', created_at FROM outbox WHERE published_to IS NULL
    UNION ALL SELECT 'orders', due_at FROM orders WHERE due_at IS NOT NULL AND NOT EXISTS (SELECT FROM pause)
    UNION ALL SELECT 'orders', due_at FROM jobs WHERE due_at IS NOT NULL AND NOT EXISTS (SELECT FROM pause)
    UNION ALL SELECT 'orders', due_at FROM checkouts WHERE due_at IS NOT NULL`;

/** Units that were refunded before dispatch stayed behind. The history tells them from those restocked later. */
const ROWS = `
  INSERT INTO orders SELECT id, revision, created_at, hold_id, whole -> 'details', pricing -> 'delivery', (pricing -> 'total')::bigint,
    pricing ->> 'couponCode', (pricing -> 'cardOnlyAtCounter')::boolean, fulfilment_state, cancel_reason, account, awaited_sequence,
    was_paid, billing_revision, payment_revision, term, dispatch -> 'restockKeys', CASE WHEN job IS NULL THEN client END, unpaid_units,
    CASE WHEN job IS NULL THEN due_at END
  FROM old WHERE has_order;

  INSERT INTO order_lines SELECT old.id, item.* FROM old, jsonb_to_recordset(whole -> 'lines') AS item (
    line int, type text, id int, sku text, name jsonb, "imageUrl" text, "warrantyMonths" int, "unitPrice" bigint, quantity int,
    discount bigint, total bigint, "vatRate" numeric, vat bigint, restocked int, "bookingId" text)
  WHERE has_order;

  INSERT INTO order_units SELECT id, (item -> 'line')::int, at - 1, unit ->> 'serial', unit ->> 'state'
  FROM old, jsonb_array_elements(whole -> 'lines') AS item, jsonb_array_elements(item -> 'units') WITH ORDINALITY AS each (unit, at);

  INSERT INTO shipments SELECT id, sent.* FROM old, jsonb_to_recordset(whole -> 'shipments') AS sent (
    number int, state text, courier text, "trackingNumber" text, "trackingUrl" text, "leftAt" timestamptz, "handedOverAt" timestamptz);

  INSERT INTO shipment_lines SELECT * FROM (
    SELECT order_id, number, line, quantity - CASE WHEN restocked = 0 OR EXISTS (
      SELECT FROM order_history WHERE order_id = shipments.order_id AND what = 'restocked' AND at > left_at) THEN 0 ELSE restocked END AS units
    FROM shipments JOIN order_lines USING (order_id) WHERE type = 'product') AS sent
  WHERE units > 0;

  INSERT INTO returns SELECT old.id, at - 1, request.*
  FROM old, jsonb_array_elements(whole -> 'returns') WITH ORDINALITY AS each (stored, at), jsonb_to_record(stored) AS request (
    id uuid, state text, basis text, "fullName" text, reason text, iban text, "ibanUnconfirmed" boolean, "requestedAt" timestamptz,
    "refundBy" date, "wasReceived" boolean, note text);

  INSERT INTO return_lines SELECT id, (request ->> 'id')::uuid, at - 1, (units -> 'line')::int, (units -> 'quantity')::int
  FROM old, jsonb_array_elements(returns) AS request, jsonb_array_elements(request -> 'lines') WITH ORDINALITY AS each (units, at);

  INSERT INTO jobs SELECT id, revision, created_at, hold_id, details - '{deliveryMethod,paymentMethod,shippingAddress,express}'::text[],
    "serviceId", "serviceName", "imageUrl", minutes, state, cancel_reason, (slot ->> 'start')::timestamptz, (slot ->> 'end')::timestamptz,
    "slotRevision", "remindAt", reminded, intake, quote, claim, claim ->> 'orderId', timeline, "pcPrice", "licenseKey", client, due_at
  FROM old, jsonb_to_record(nullif(whole -> 'job', 'null')) AS work (
    "serviceId" int, "serviceName" jsonb, "imageUrl" text, minutes int, state text, slot jsonb, "slotRevision" int, "remindAt" timestamptz,
    reminded boolean, intake jsonb, quote jsonb, claim jsonb, timeline jsonb, "pcPrice" bigint, "licenseKey" text)
  WHERE job IS NOT NULL;
  ALTER TABLE job_photos ADD FOREIGN KEY (order_id) REFERENCES jobs;

  UPDATE order_listings SET serial_keys = old.serial_keys FROM old WHERE old.id = order_listings.id AND old.serial_keys <> '{}';
  CREATE INDEX ON order_listings USING gin (serial_keys) WITH (gin_pending_list_limit = 256);
  ANALYZE orders, order_lines, order_units, shipments, shipment_lines, returns, return_lines, jobs, order_listings`;

/** Consumers skip the first version, which their streams still hold, so each event is published again. */
const EVENTS = `
  DELETE FROM outbox WHERE published_to <> 'withdrawn' AND created_at < now() - interval '30 days';
  UPDATE outbox SET envelope = pg_temp.event_v2(envelope), created_at = now(),
    published_to = CASE WHEN published_to = 'withdrawn' THEN published_to END
  WHERE envelope #> '{data,order,pricing}' IS NOT NULL`;

export const orderTables = migration(
  'OrderTables1798606000000',
  ORDER_EVENTS_V2,
  SET_ASIDE,
  TABLES,
  ROWS,
  EVENTS,
);

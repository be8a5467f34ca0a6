import Fastify from 'fastify';
import { readFileSync } from 'node:fs';
import pg from 'pg';

// What this machine can do with no shop around it: bare Fastify and pg, on the shop's own PostgreSQL.

const { DATABASE_URL, PORT, REPLY_FILE = '', PRODUCTS } = process.env;
const pool = new pg.Pool({ connectionString: DATABASE_URL, max: 12 });
const productList = readFileSync(REPLY_FILE);
const server = Fastify();

const SCHEMA = `
  DROP TABLE IF EXISTS products, orders, lines, outbox CASCADE;
  CREATE TABLE products AS SELECT id, 'Product ' || id AS name, 'product-' || id AS slug, 9999 AS price,
    1000000 AS stock, repeat('Words ', 20) AS description FROM generate_series(1, ${Number(PRODUCTS)}) AS id;
  ALTER TABLE products ADD PRIMARY KEY (id);
  CREATE TABLE orders (id serial PRIMARY KEY, details jsonb NOT NULL);
  CREATE TABLE lines (order_id int REFERENCES orders, product_id int NOT NULL, quantity int NOT NULL);
  CREATE TABLE outbox (position serial PRIMARY KEY, event jsonb NOT NULL);
  ANALYZE`;

server.get('/a', (_request, reply) => reply.type('application/json').send(productList));

server.get<{ Querystring: { after: string } }>('/b', async ({ query }) => {
  const page = await pool.query<object>('SELECT * FROM products WHERE id > $1 ORDER BY id LIMIT 24', [
    query.after,
  ]);
  return page.rows;
});

server.post<{ Body: { orderData: object; cartItems: { id: number }[] } }>('/c', async ({ body }) => {
  const ids = body.cartItems.map(({ id }) => id).toSorted((a, b) => a - b);
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    for (const id of ids)
      await client.query('UPDATE products SET stock = stock - 1 WHERE id = $1 AND stock > 0', [id]);
    const order = await client.query<{ id: number }>(
      'INSERT INTO orders (details) VALUES ($1) RETURNING id',
      [body.orderData],
    );
    await client.query('INSERT INTO lines SELECT $1, unnest($2::int[]), 1', [order.rows[0]?.id, ids]);
    await client.query('INSERT INTO outbox (event) VALUES ($1)', [body]);
    await client.query('COMMIT');
    return order.rows[0];
  } finally {
    client.release();
  }
});

void pool.query(SCHEMA).then(() => server.listen({ host: '127.0.0.1', port: Number(PORT) }));

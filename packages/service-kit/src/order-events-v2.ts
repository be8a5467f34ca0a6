/**
 * Part of a migration in each service that stores orders or their events, so this text never changes.
 * It defines `order_v2` and `event_v2` for the rest of that migration, and rewrites the events that are parked.
 * They are PL/pgSQL, since a SQL function that another calls is planned again for every row.
 */
export const ORDER_EVENTS_V2 = `
  CREATE FUNCTION pg_temp.each_with(list jsonb, defaults jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$ BEGIN RETURN (
    SELECT coalesce(jsonb_agg(defaults || item ORDER BY at), '[]') FROM jsonb_array_elements(list) WITH ORDINALITY AS each (item, at)); END $$;

  CREATE FUNCTION pg_temp.units_v2(old jsonb, line int) RETURNS jsonb LANGUAGE plpgsql AS $$ BEGIN RETURN (
    WITH claims AS (
      SELECT claim ->> 'serial' AS serial, claim ->> 'outcome' AS outcome, claim ->> 'state' AS state
      FROM jsonb_array_elements(old -> 'repairs') AS claim WHERE (claim -> 'line')::int = line),
    serials AS (
      SELECT serial, at, old ->> 'leftAt' IS NOT NULL AND (
        EXISTS (SELECT FROM claims WHERE claims.serial = listed.serial AND outcome = 'refund')
        OR (old #> ARRAY['pricing', 'lines', line::text, 'quantity'])::int <= (
          SELECT coalesce(sum(units::int), 0) FROM jsonb_path_query(old, '$.refunds[*].lines[*] ? (@.line == $line).quantity',
            jsonb_build_object('line', line)) AS units)) AS is_back
      FROM jsonb_array_elements_text(old -> 'serials' -> line) WITH ORDINALITY AS listed (serial, at))
    SELECT coalesce(jsonb_agg(jsonb_build_object('serial', serial, 'state', state, 'returnId', NULL, 'supplied', NULL) ORDER BY at), '[]')
    FROM (
      SELECT serial, 'replaced' AS state, 0 AS at FROM claims WHERE serial IS NOT NULL AND (outcome, state) = ('replacement', 'collected')
      UNION ALL SELECT serial, CASE WHEN is_back THEN 'returned' ELSE 'sold' END, at FROM serials) AS units); END $$;

  CREATE FUNCTION pg_temp.order_v2(old jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$ BEGIN RETURN (
    WITH lines AS (
      SELECT item, at::int - 1 AS line FROM jsonb_array_elements(old #> '{pricing,lines}') WITH ORDINALITY AS each (item, at))
    SELECT old - '{pricing,courier,trackingNumber,trackingUrl,serials,restocked,bookings}'::text[] || (old -> 'pricing') || jsonb_build_object(
      'details', CASE WHEN old ->> 'job' IS NULL THEN old -> 'details' ELSE (old -> 'details') - 'express' || '{"deliveryMethod": null}' END,
      'returns', pg_temp.each_with(old -> 'returns', '{"ibanUnconfirmed": false}'),
      'lines', (
        SELECT jsonb_agg(item || jsonb_build_object(
          'line', line, 'sku', NULL, 'restocked', coalesce(old -> 'restocked' -> line, '0'), 'units', pg_temp.units_v2(old, line),
          'bookingId', CASE WHEN item ->> 'type' = 'service' THEN old -> 'bookings' -> (item ->> 'id') END) ORDER BY line)
        FROM lines),
      'shipments', CASE WHEN old ->> 'leftAt' IS NULL OR old ->> 'job' IS NOT NULL THEN '[]' ELSE jsonb_build_array(jsonb_build_object(
        'number', 1, 'state', old -> 'fulfilmentState', 'leftAt', old -> 'leftAt', 'handedOverAt', old -> 'handedOverAt',
        'courier', old -> 'courier', 'trackingNumber', old -> 'trackingNumber', 'trackingUrl', old -> 'trackingUrl',
        'lines', (SELECT jsonb_agg(jsonb_build_object('line', line, 'quantity', item -> 'quantity') ORDER BY line)
          FROM lines WHERE item ->> 'type' = 'product'))) END,
      'job', CASE WHEN old ->> 'job' IS NOT NULL THEN (old -> 'job') || jsonb_build_object(
        'imageUrl', (SELECT item -> 'imageUrl' FROM lines WHERE item ->> 'type' = 'service' ORDER BY line LIMIT 1),
        'claim', nullif(old #> '{job,claim}', 'null') || '{"parts": []}',
        'quote', nullif(old #> '{job,quote}', 'null')
          || jsonb_build_object('lines', pg_temp.each_with(old #> '{job,quote,lines}', '{"sku": null}'))) END)); END $$;

  CREATE FUNCTION pg_temp.event_v2(old jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$ BEGIN RETURN (
    SELECT jsonb_set(old, '{data,order}', pg_temp.order_v2(old #> '{data,order}')) || '{"version": 2}'); END $$;

  UPDATE parked_events SET envelope = pg_temp.event_v2(envelope) WHERE envelope #> '{data,order,pricing}' IS NOT NULL;
`;

# Prometheus rules. They expect the scrape job to be called `rigshop`.
groups:
  - name: rigshop
    rules:
      - alert: PartDown
        expr: up{job="rigshop"} == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.instance }} does not answer. Read its log.'
      - alert: RequestsFailing
        expr: |
          sum(rate(rigshop_request_duration_seconds_count{part="gateway", status=~"5..", route!~"/(readyz|healthz|api/health)"}[5m]))
            / sum(rate(rigshop_request_duration_seconds_count{part="gateway", route!~"/(livez|readyz|healthz|api/health)"}[5m])) > 0.02
        for: 5m
        labels: { severity: page }
        annotations:
          summary: 'Over 2% of requests fail. /api/health names what is down.'
      - alert: DatabaseUnreachable
        expr: rigshop_nats_up unless rigshop_outbox_age_seconds
        for: 2m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.part }} cannot read its database.'
      - alert: BrokerUnreachable
        expr: rigshop_nats_up == 0 or rigshop_redis_up == 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.part }} has lost NATS or Redis. Checkout works, and invoices and mail wait.'
      - alert: EventsNotPublished
        expr: max by (part) (rigshop_outbox_age_seconds) > 120
        for: 5m
        labels: { severity: page }
        annotations:
          summary: 'Events wait in the outbox of {{ $labels.part }}.'
      - alert: EventsNotApplied
        expr: min_over_time(max by (part, consumer) (rigshop_consumer_lag_events)[10m:1m]) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: '{{ $labels.part }} has not caught up with {{ $labels.consumer }} events in 15 minutes.'
      - alert: EventsParked
        expr: max by (part) (rigshop_parked_events) > 0
        labels: { severity: ticket }
        annotations:
          summary: '{{ $labels.part }} has parked events. Fix the cause, then replay them in the back office.'
      - alert: DocumentsWaiting
        expr: max by (queue) (rigshop_queue_age_seconds) > 900
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: 'The oldest of the {{ $labels.queue }} has waited 15 minutes. Check Chromium, SMTP and Redis.'
      - alert: InvoicingPaused
        expr: max(rigshop_paused) == 1
        for: 1h
        labels: { severity: ticket }
        annotations:
          summary: 'Invoicing is still paused after a restore. Run: rigshop resume'

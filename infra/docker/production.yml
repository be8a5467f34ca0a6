# The live shop, behind TLS:
#   docker compose -f docker-compose.yml -f infra/docker/production.yml up -d
# It refuses to start until .env has a value for each ${NAME:?} here. See docs/operations.md.

name: rigshop-live

x-live: &live
  SHOP_MODE: live
x-public: &public
  PUBLIC_URL: https://${DOMAIN:?}

# Compose checks these too, so none of the demo's defaults can reach a live shop.
x-secrets:
  - ${POSTGRES_PASSWORD:?}
  - ${REDIS_PASSWORD:?}
  - ${NATS_PASSWORD:?}
  - ${IDENTITY_SECRET:?}
  - ${SERVICE_TOKEN:?}
  - ${COOKIE_SECRET:?}
  - ${LINK_SECRET:?}
  - ${ENCRYPTION_SECRET:?}

services:
  tls:
    image: caddy:2-alpine
    restart: unless-stopped
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      DOMAIN: ${DOMAIN:?}
    volumes:
      - ./infra/docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:2019/config/']
      interval: 10s
    depends_on:
      gateway: { condition: service_healthy }

  gateway:
    ports: !reset []
    environment:
      <<: [*live, *public]
      ADMIN_EMAIL: ${ADMIN_EMAIL:?}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:?}
      # Only containers can reach it, and Docker takes their addresses from these ranges.
      TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      INBOX_URL: ''
      DEMO_PROVIDERS_URL: ''
  shell:
    environment:
      <<: [*live, *public]
  svc-catalog:
    image: rigshop/svc-catalog
    build: { target: plain }
    environment:
      <<: *live
      COMPANY_LOOKUP_URL: ${COMPANY_LOOKUP_URL:-}
  svc-orders:
    environment:
      <<: *live
      STAND_INS: ''
  svc-chat:
    environment: *live
  svc-payments:
    environment:
      <<: [*live, *public]
      STAND_INS: ''
      PAYPAL_CLIENT_ID: ${PAYPAL_CLIENT_ID:-}
      PAYPAL_CLIENT_SECRET: ${PAYPAL_CLIENT_SECRET:-}
      PAYPAL_WEBHOOK_ID: ${PAYPAL_WEBHOOK_ID:-}
      PAYPAL_API_URL: ${PAYPAL_API_URL:-}
      REVOLUT_SECRET_KEY: ${REVOLUT_SECRET_KEY:-}
      REVOLUT_WEBHOOK_SECRET: ${REVOLUT_WEBHOOK_SECRET:-}
      REVOLUT_API_URL: ${REVOLUT_API_URL:-}
      NETOPIA_API_KEY: ${NETOPIA_API_KEY:-}
      NETOPIA_POS_SIGNATURE: ${NETOPIA_POS_SIGNATURE:-}
      NETOPIA_INSTALMENTS: ${NETOPIA_INSTALMENTS:-}
      NETOPIA_PUBLIC_KEY: ${NETOPIA_PUBLIC_KEY:-}
      NETOPIA_API_URL: ${NETOPIA_API_URL:-}
  svc-documents:
    environment:
      <<: [*live, *public]
      STAND_INS: ''
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
  stand-ins:
    profiles: [demo]

volumes:
  certificates:

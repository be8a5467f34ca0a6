# `docker compose up` opens the demo shop at http://127.0.0.1:3000, for this machine only.
# The owner is owner@rigshop.example, with the password `a demo is no secret`.
# infra/docker/production.yml makes it a live shop.

name: rigshop

x-build: &build
  context: .
  dockerfile: infra/docker/Dockerfile

x-kept: &kept
  restart: unless-stopped
  logging: { driver: local }

x-part: &part
  <<: *kept
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 30s

x-stateful: &stateful
  <<: *part
  depends_on:
    postgres: { condition: service_healthy }

x-server-environment: &server
  DRAIN_SECONDS: '4'
  METRICS_HOST: 0.0.0.0
  METRICS_PORT: '9464'

x-service-environment: &service
  <<: *server
  IDENTITY_SECRET: ${IDENTITY_SECRET:-demo-only-identity-secret-0123456789}
  SERVICE_TOKEN: ${SERVICE_TOKEN:-demo-only-service-token-0123456789}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}

x-values:
  - &public-url ${PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
  - &link-secret ${LINK_SECRET:-demo-only-link-secret-0123456789ab}
  - &encryption-secret ${ENCRYPTION_SECRET:-demo-only-encryption-secret-0123456789}
  - &nats nats://rigshop:${NATS_PASSWORD:-demo}@nats:4222
  - &redis redis://:${REDIS_PASSWORD:-demo}@redis:6379
  - &catalog http://svc-catalog:3000
  - &orders http://svc-orders:3000
  - &remotes storefront=http://mf-storefront:3000,checkout=http://mf-checkout:3000,admin=http://mf-admin:3000

services:
  gateway:
    <<: *stateful
    image: rigshop/gateway
    build: { <<: *build, args: { PART: gateway } }
    ports: ['127.0.0.1:${PORT:-3000}:3000']
    environment:
      <<: *service
      DATABASE_URL: postgres://rigshop:${POSTGRES_PASSWORD:-demo}@postgres/rigshop_gateway
      NATS_URL: *nats
      PUBLIC_URL: *public-url
      COOKIE_SECRET: ${COOKIE_SECRET:-demo-only-cookie-secret-0123456789}
      LINK_SECRET: *link-secret
      ENCRYPTION_SECRET: *encryption-secret
      ADMIN_EMAIL: ${ADMIN_EMAIL:-owner@rigshop.example}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-a demo is no secret}
      SHELL_URL: http://shell:3000
      REMOTES: *remotes
      CATALOG_URL: *catalog
      ORDERS_URL: *orders
      PAYMENTS_URL: &payments http://svc-payments:3000
      DOCUMENTS_URL: http://svc-documents:3000
      CHAT_URL: http://svc-chat:3000
      INBOX_URL: http://stand-ins:3001
      DEMO_PROVIDERS_URL: http://stand-ins:3000

  shell:
    <<: *part
    image: rigshop/shell
    build: { <<: *build, args: { PART: shell } }
    environment:
      <<: *server
      PUBLIC_URL: *public-url
      CATALOG_URL: *catalog
      REMOTES: *remotes

  mf-storefront:
    <<: *part
    image: rigshop/mf-storefront
    build: { <<: *build, args: { PART: mf-storefront } }
    environment: { <<: *server, PEERS_URL: 'http://mf-storefront:3000' }

  mf-checkout:
    <<: *part
    image: rigshop/mf-checkout
    build: { <<: *build, args: { PART: mf-checkout } }
    environment: { <<: *server, PEERS_URL: 'http://mf-checkout:3000' }

  mf-admin:
    <<: *part
    image: rigshop/mf-admin
    build: { <<: *build, args: { PART: mf-admin } }
    environment: { <<: *server, PEERS_URL: 'http://mf-admin:3000' }

  svc-catalog:
    <<: *stateful
    image: rigshop/svc-catalog-demo
    build: { <<: *build, target: demo, args: { PART: svc-catalog } }
    environment:
      <<: *service
      DATABASE_URL: postgres://rigshop:${POSTGRES_PASSWORD:-demo}@postgres/rigshop_catalog
      NATS_URL: *nats
      IMAGE_SOURCES: ${IMAGE_SOURCES:-}
      PRICE_LIST_SOURCES: ${PRICE_LIST_SOURCES:-}
      ENCRYPTION_SECRET: *encryption-secret
      COMPANY_LOOKUP_URL: http://stand-ins:3000/companies/api/PlatitorTvaRest/v9/tva

  svc-orders:
    <<: *stateful
    image: rigshop/svc-orders
    build: { <<: *build, args: { PART: svc-orders } }
    environment:
      <<: *service
      DATABASE_URL: postgres://rigshop:${POSTGRES_PASSWORD:-demo}@postgres/rigshop_orders
      NATS_URL: *nats
      CATALOG_URL: *catalog
      ENCRYPTION_SECRET: *encryption-secret
      STAND_INS: |
        SAMEDAY_USERNAME=demo
        SAMEDAY_PASSWORD=demo-only-stand-in-secret-0123456789
        SAMEDAY_API_URL=http://stand-ins:3000/sameday
        FAN_USERNAME=demo
        FAN_PASSWORD=demo-only-stand-in-secret-0123456789
        FAN_API_URL=http://stand-ins:3000/fan
      SAMEDAY_USERNAME: ${SAMEDAY_USERNAME:-}
      SAMEDAY_PASSWORD: ${SAMEDAY_PASSWORD:-}
      SAMEDAY_PICKUP_POINT: ${SAMEDAY_PICKUP_POINT:-}
      SAMEDAY_API_URL: ${SAMEDAY_API_URL:-}
      FAN_USERNAME: ${FAN_USERNAME:-}
      FAN_PASSWORD: ${FAN_PASSWORD:-}
      FAN_CLIENT_ID: ${FAN_CLIENT_ID:-}
      FAN_API_URL: ${FAN_API_URL:-}

  svc-payments:
    <<: *stateful
    image: rigshop/svc-payments
    build: { <<: *build, args: { PART: svc-payments } }
    environment:
      <<: *service
      DATABASE_URL: postgres://rigshop:${POSTGRES_PASSWORD:-demo}@postgres/rigshop_payments
      NATS_URL: *nats
      PUBLIC_URL: *public-url
      CATALOG_URL: *catalog
      ORDERS_URL: *orders
      ENCRYPTION_SECRET: *encryption-secret
      STAND_INS: |
        PAYPAL_CLIENT_ID=demo
        PAYPAL_CLIENT_SECRET=demo-only-stand-in-secret-0123456789
        PAYPAL_WEBHOOK_ID=DEMOWEBHOOK
        PAYPAL_API_URL=http://stand-ins:3000/paypal
        REVOLUT_SECRET_KEY=demo-only-stand-in-secret-0123456789
        REVOLUT_API_URL=http://stand-ins:3000/revolut
        NETOPIA_API_KEY=demo-only-stand-in-secret-0123456789
        NETOPIA_POS_SIGNATURE=2345-19AB-C833-EB21-E00C
        NETOPIA_INSTALMENTS=12
        NETOPIA_PUBLIC_KEY=MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAxNMPCFJbibi9hALz/2Ollfj80ZZe+JDuKkX8xC8BVw58g41ABxzRJ/BILEMpIWwePKAuduybPe1Tv3fC2Nvpjj8hib4kPvUmg3KoGAYAiAoCvnjGoPuIBW2MnnscxX8vPgYqTvagnJ/93Smj1L5CpA/hRxhPQ6yXgFdljVxi66Kihl5xu+d5Op4xENQIKvsefWCXweSi9PR4FW/1NE7fnsnvGrh6ZuA0HRp+YB/coT0+uWNq9rPrjiNzaHQTq3m5yilzLGuCJHTqIR1ZfwFa2UUYsquE/RSq3F9IMv7/Et9ZrXMD+Ld1YKXTXp25L9XjtKMrMXKtCPucgqI0fTTnuwIDAQAB
        NETOPIA_API_URL=http://stand-ins:3000/netopia

  svc-documents:
    <<: *stateful
    image: rigshop/svc-documents
    build: { <<: *build, target: printing, args: { PART: svc-documents } }
    environment:
      <<: *service
      DATABASE_URL: postgres://rigshop:${POSTGRES_PASSWORD:-demo}@postgres/rigshop_documents
      NATS_URL: *nats
      REDIS_URL: *redis
      PUBLIC_URL: *public-url
      LINK_SECRET: *link-secret
      CATALOG_URL: *catalog
      PAYMENTS_URL: *payments
      ENCRYPTION_SECRET: *encryption-secret
      STAND_INS: |
        SMTP_URL=smtp://rigshop:demo-only-stand-in-secret-0123456789@stand-ins:2525?requireTLS=false
        ANAF_CLIENT_ID=demo
        ANAF_CLIENT_SECRET=demo-only-stand-in-secret-0123456789
        ANAF_STAND_IN_GRANT=demo-only-stand-in-secret-0123456789
        ANAF_API_URL=http://stand-ins:3000/anaf
        ANAF_TOKEN_URL=http://stand-ins:3000/anaf/token
        ANAF_AUTHORIZE_URL=/api/demo-providers/anaf/authorize
      ANAF_OAUTH_STATE: ${ANAF_OAUTH_STATE:-}

  svc-chat:
    <<: *stateful
    image: rigshop/svc-chat
    build: { <<: *build, args: { PART: svc-chat } }
    environment:
      <<: *service
      DATABASE_URL: postgres://rigshop:${POSTGRES_PASSWORD:-demo}@postgres/rigshop_chat
      CATALOG_URL: *catalog
      ORDERS_URL: *orders
      ENCRYPTION_SECRET: *encryption-secret
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
      OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
      OPENAI_MODEL: ${OPENAI_MODEL:-}
      OPENAI_DAILY_TOKENS: ${OPENAI_DAILY_TOKENS:-}

  stand-ins:
    <<: *part
    image: rigshop/tools
    build: { <<: *build, args: { PART: tools } }
    command: [stand-ins]
    volumes: ['stand-ins:/data']
    environment:
      DATA_DIR: /data
      PUBLIC_URL: *public-url
      GATEWAY_URL: http://gateway:3000
      STAND_IN_SECRET: demo-only-stand-in-secret-0123456789
      INBOX_PORT: '3001'
      SMTP_PORT: '2525'

  # docker compose run --rm tools doctor
  tools:
    <<: *stateful
    profiles: [tools]
    restart: 'no'
    image: rigshop/tools
    build: { <<: *build, args: { PART: tools } }
    healthcheck: { disable: true }
    environment:
      POSTGRES_URL: postgres://rigshop:${POSTGRES_PASSWORD:-demo}@postgres/postgres
      NATS_URL: *nats
      REDIS_URL: *redis

  postgres:
    <<: *kept
    image: postgres:17-bookworm
    command: [postgres, -c, max_connections=300, -c, log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: rigshop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-demo}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./infra/kubernetes/self-hosted/databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    healthcheck:
      # Over TCP, which stays closed until the databases have been made.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, rigshop]
      interval: 2s
      retries: 60

  # It saves nothing: every job is a row in PostgreSQL.
  redis:
    <<: *kept
    image: redis:7-alpine
    command:
      [redis-server, --save, '', --maxmemory-policy, noeviction, --requirepass, '${REDIS_PASSWORD:-demo}']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:-demo}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  nats:
    <<: *kept
    image: nats:2.11-alpine
    command:
      [
        --jetstream,
        --store_dir,
        /data,
        --http_port,
        '8222',
        --user,
        rigshop,
        --pass,
        '${NATS_PASSWORD:-demo}',
      ]
    volumes: ['nats:/data']
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:8222/healthz']
      interval: 5s

volumes:
  postgres:
  nats:
  stand-ins:

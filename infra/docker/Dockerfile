# syntax=docker/dockerfile:1

# One image for each deployable, from the root of the checkout:
#   docker build -f infra/docker/Dockerfile --build-arg PART=svc-orders -t rigshop/svc-orders .
# svc-documents also takes `--target printing`, and the svc-catalog of a demo `--target demo`, which adds its products.
# PART=tools gives the operator's commands and the demo's stand-ins.

FROM node:24-bookworm-slim AS packages
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.npm node infra/bin/rigshop.mjs --help

FROM packages AS assembled
ARG PART
RUN node infra/bin/rigshop.mjs assemble "$PART" /app

FROM node:24-bookworm-slim AS runtime
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 HOME=/tmp
WORKDIR /app
RUN install -d -o node -g node /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s --start-interval=2s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "--max-semi-space-size=4", "--heap-growing-percent=30", "dist/main.js"]

FROM runtime AS printing
RUN apt-get update \
  && apt-get install --yes --no-install-recommends chromium-headless-shell \
  && rm -rf /var/lib/apt/lists/*
# The container is the sandbox, and what is printed runs no script and fetches nothing.
ENV CHROMIUM_PATH=/usr/lib/chromium/chromium-headless-shell CHROMIUM_SANDBOX=off
COPY --from=assembled /app /app
USER 1000:1000

FROM runtime AS demo
ENV DEMO_DIR=/demo
COPY demo /demo
COPY --from=assembled /app /app
USER 1000:1000

FROM runtime AS plain
COPY --from=assembled /app /app
USER 1000:1000

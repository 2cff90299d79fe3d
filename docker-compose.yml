# One service a stage, on NATS and PostgreSQL. See docs/operating.md.
#
#   export HEED_TOKEN=... NATS_TOKEN=... POSTGRES_PASSWORD=...
#   docker compose up --build --scale tag=4

x-stage: &stage
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  depends_on:
    nats:
      condition: service_started
    postgres:
      condition: service_healthy
  environment: &environment
    HEED_NATS: nats://${NATS_TOKEN:?set NATS_TOKEN to letters and digits, a letter first}@nats:4222
    HEED_DB: postgres://heed:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to letters and digits}@postgres/heed?sslmode=disable

services:
  nats:
    image: nats:2.15
    command: [--config, /etc/nats/heed.conf]
    restart: unless-stopped
    environment:
      NATS_TOKEN: ${NATS_TOKEN}
    volumes:
      - ./deploy/nats.conf:/etc/nats/heed.conf:ro
      - nats:/data

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: heed
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --username, heed, --host, 127.0.0.1]
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data

  gateway:
    <<: *stage
    command: [serve, --only, gateway, --listen, "0.0.0.0:7433"]
    environment:
      <<: *environment
      HEED_TOKEN: ${HEED_TOKEN:?set HEED_TOKEN to the admin token that clients will send}
    ports:
      - 127.0.0.1:7433:7433

  split:
    <<: *stage
    command: [serve, --only, split]

  tag:
    <<: *stage
    command: [serve, --only, tag]

  resolve:
    <<: *stage
    command: [serve, --only, resolve]

  decide:
    <<: *stage
    command: [serve, --only, decide]

  propagate:
    <<: *stage
    command: [serve, --only, propagate]

  view:
    <<: *stage
    command: [serve, --only, view]

  learn:
    <<: *stage
    command: [serve, --only, learn]

volumes:
  nats:
  postgres:

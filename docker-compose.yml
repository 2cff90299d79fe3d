# One service a stage, on NATS and PostgreSQL. See docs/cluster.md.
#
#   export HEED_TOKEN=... NATS_PASSWORD=... POSTGRES_PASSWORD=...
#   docker compose up --build --scale tag=4

x-stage: &stage
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 45s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on: [nats, postgres]
  environment: &environment
    HEED_NATS: nats://nats:4222
    HEED_NATS_USER: heed
    HEED_NATS_PASSWORD: ${NATS_PASSWORD:?set NATS_PASSWORD to letters and digits}
    HEED_DB: postgres://heed@postgres/heed?sslmode=disable
    HEED_DB_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    # These are passed on if they are set.
    HEED_LLM_URL:
    HEED_LLM_MODEL:
    HEED_LLM_KEY:
    OTEL_EXPORTER_OTLP_ENDPOINT:

services:
  nats:
    image: nats:2.15
    command: [--config, /etc/nats/heed.conf]
    restart: unless-stopped
    environment:
      # NATS parses the value, and the inner quotes keep it a string.
      NATS_PASSWORD: '"${NATS_PASSWORD}"'
    volumes:
      - ./deploy/nats.conf:/etc/nats/heed.conf:ro
      - nats:/data

  postgres:
    image: postgres:17
    # Each process may open ten connections.
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    environment:
      POSTGRES_USER: heed
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data

  gateway:
    <<: *stage
    command: [serve, --only, gateway]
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

  extras:
    <<: *stage
    command: [serve, --only, "upkeep,encounter,episodes,fitting,wishes"]

volumes:
  nats:
  postgres:

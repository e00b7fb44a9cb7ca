# Two processes, PostgreSQL and Redis behind one proxy. Only the proxy publishes a port. See docs/hosting.md.
x-settings: &settings
  DATABASE_URL: postgres://metanoia:${POSTGRES_PASSWORD:-metanoia}@postgres/metanoia
  REDIS_URL: redis://redis:6379
  PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
  TRUST_PROXY: ${TRUST_PROXY:-1}
  LIMITS: ${LIMITS:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  HOST_KEY: ${HOST_KEY:-}
  TABLE_QUOTA_MB: ${TABLE_QUOTA_MB:-}

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  app1:
    <<: *app
    environment:
      <<: *settings
      PROCESS_NAME: app1

  app2:
    <<: *app
    environment:
      <<: *settings
      PROCESS_NAME: app2

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: metanoia
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-metanoia}
    volumes:
      - tables:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because a new database first runs for a moment on its socket alone.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "metanoia"]
      interval: 3s
      retries: 20

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It holds nothing that has to last.
    command: ["redis-server", "--save", "", "--appendonly", "no"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 3s
      retries: 20

  proxy:
    extends:
      file: deploy/proxy.yml
      service: http${DOMAIN:+s}
    image: caddy:2-alpine
    restart: unless-stopped
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - app1
      - app2

volumes:
  tables:
  certificates:

# docker-compose.yml takes `https` when DOMAIN is set, and `http` otherwise.
services:
  http:
    environment:
      SITE: ":2567"
    ports:
      - "${PORT:-2567}:2567"
    healthcheck:
      test: ["CMD", "nc", "-z", "127.0.0.1", "2567"]

  https:
    environment:
      SITE: ${DOMAIN:-}
    ports:
      - "80:80"
      - "443:443"
    healthcheck:
      test: ["CMD", "nc", "-z", "127.0.0.1", "443"]

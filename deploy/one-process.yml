# One process on SQLite, with no proxy and no HTTPS. See docs/hosting.md.
name: metanoia-table-single

services:
  table:
    build: ..
    init: true
    restart: unless-stopped
    ports:
      - ${PORT:-2567}:2567
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      HOST_KEY: ${HOST_KEY:-}
    volumes:
      - data:/data

volumes:
  data:

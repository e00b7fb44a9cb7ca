services:
  table:
    build: .
    restart: unless-stopped
    ports:
      - "${PORT:-2567}:2567"
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
    volumes:
      - data:/data

volumes:
  data:

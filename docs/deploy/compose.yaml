# Two processes on the host's ports 8001 and 8002, for nginx.conf to stand in front of.
name: batak

x-site: &site
  build: { context: ../.., dockerfile: docs/deploy/Dockerfile }
  environment:
    BATAK_BASE_URL: ${BATAK_BASE_URL:?set it to the site's address}
    BATAK_PROXIES: "1"
    BATAK_DATABASE_URL: postgresql://batak@postgres/batak
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose one}
    BATAK_REDIS_URL: redis://redis:6379/0
  volumes: ["data:/data"] # one volume, so both have the same keys
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  init: true
  ulimits: { nofile: 65536 }
  restart: unless-stopped
  stop_grace_period: 20s

services:
  first:
    <<: *site
    ports: ["127.0.0.1:8001:8000"]
  second:
    <<: *site
    ports: ["127.0.0.1:8002:8000"]
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: batak
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "batak"]
      interval: 2s
      retries: 30
    restart: unless-stopped
  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  data:
  postgres:

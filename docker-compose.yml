# Legwork on Postgres. Settings go in a .env file beside this one: see docs/hosting.md.
# It needs Compose 2.24 or later.
name: legwork

services:
  web:
    build: .
    command: legwork serve --host 0.0.0.0 --workers ${LEGWORK_WORKERS:-2}
    init: true
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://legwork@db/legwork
      PGPASSWORD: ${POSTGRES_PASSWORD:-legwork}
      # A proxy on the host arrives from Docker's gateway: in this range, or Docker Desktop's own.
      LEGWORK_TRUSTED_PROXIES: ${LEGWORK_TRUSTED_PROXIES:-172.16.0.0/12,192.168.65.1}
    ports:
      - ${LEGWORK_PUBLISH:-127.0.0.1:8000}:8000
    volumes:
      - data:/data
    depends_on:
      db:
        condition: service_healthy

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: legwork
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-legwork}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets a new database up answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=legwork]
      interval: 5s
      start_period: 60s

volumes:
  data:
  postgres:

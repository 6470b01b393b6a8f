services:
  ransen:
    build: .
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  # Only with COMPOSE_PROFILES=postgres. It publishes no port. See docs/operations.md.
  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ransen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ransen]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:

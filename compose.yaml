# The always-on recipe: put BOT_TOKEN in .env, then `docker compose up --detach --build`.
services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      REDIS_URL: redis://redis:6379/0
      PORT: "8080"
    ports:
      - "127.0.0.1:8080:8080" # /healthz, and the webhook behind your own https proxy
    volumes:
      - backups:/data
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep PONG
      interval: 5s

volumes:
  backups:
  redis:

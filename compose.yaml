# Askwell with PostgreSQL. Put POSTGRES_PASSWORD, PUBLIC_URL and any other settings into .env beside this file.
services:
  askwell:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      DATA_DIR: /data
      MODEL_CACHE_DIR: /data/models
      DATABASE_URL: postgres://askwell@database/askwell
      # Not in the address, where some characters would have to be escaped.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      # Only for a proxy on this machine, which adds HTTPS.
      - 127.0.0.1:3000:3000
    extra_hosts:
      # For a language model on this machine. Only Docker Desktop knows the name by itself.
      - host.docker.internal:host-gateway
    volumes:
      - data:/data
    extra_hosts:
      # For a language model on this machine. Docker on Linux does not know the name by itself.
      - host.docker.internal:host-gateway
    # Open requests get 15 seconds to finish.
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: askwell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=askwell"]
      interval: 5s
      retries: 20

volumes:
  data:
  database:

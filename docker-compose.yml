# Cluehouse in production. Copy .env.example to .env, fill it in, and see docs/deploy.md.
name: cluehouse

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # It rotates.

x-app: &app
  <<: *service
  build: .
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://cluehouse:${POSTGRES_PASSWORD:?set it in .env}@postgres/cluehouse
    REDIS_URL: redis://redis:6379/0
    TRUSTED_PROXY_COUNT: "1"
    METRICS_HOST: 0.0.0.0 # For this network only: the port is not published.
    METRICS_PORT: "9100"
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  postgres:
    <<: *service
    # Another Debian may sort text differently, and the indexes in the volume would then be wrong.
    image: postgres:15-trixie
    command:
      - postgres
      - --max_connections=200 # Each Daphne and worker opens up to 20.
      - --log_min_error_statement=panic # Statements and their details hold room codes and keys.
      - --log_error_verbosity=terse
    shm_size: 256mb
    environment:
      POSTGRES_USER: cluehouse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that first fills the volume listens only on a Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cluehouse]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7
    # Nothing here is precious, but with a file the counts behind rate limits outlast a restart.
    command: [redis-server, --appendonly, "yes", --save, ""]
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  migrate:
    <<: *app
    command: [cluehouse, migrate, --no-input]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy } # Backups run here too, and a restore asks Redis.

  web:
    <<: *app
    command: [cluehouse, serve, --prepared, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: ${WEB_REPLICAS:-2}
    ulimits:
      nofile: 65536
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 8s
      start_period: 30s

  worker:
    <<: *app
    command: [celery, --quiet, --app, config, worker, --queues, "rooms,celery", --without-gossip, --without-mingle]
    healthcheck:
      test: [CMD-SHELL, "celery --app config inspect ping --timeout 5 --destination celery@$$(hostname)"]
      interval: 60s
      timeout: 20s
      start_period: 30s

  beat:
    <<: *app
    command: [celery, --quiet, --app, config, beat]
    healthcheck:
      test: [CMD-SHELL, "find /tmp/cluehouse-beat -mmin -1 | grep -q ."]
      interval: 30s
      start_period: 30s

  proxy:
    <<: *service
    build: { context: ., target: proxy } # Caddy, with the static files.
    # Caddy would take a final slash for a path, and answer every other path with a blank page.
    entrypoint: [sh, -c, 'SITE_URL="$${SITE_URL%/}" exec "$$@"', sh]
    command: [caddy, run, --config, /etc/caddy/Caddyfile]
    environment:
      SITE_URL: ${SITE_URL:?set it in .env}
    ports: ["80:80", "443:443", "443:443/udp"]
    ulimits:
      nofile: 262144
    volumes:
      - ./config/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 30s

networks:
  default:
    # Without it Docker relays IPv6 from one address of its own, and all share that one's limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${IPV6_SUBNET:-fd6b:2c91:e47a::/64} # Docker Engine chooses one only from version 27.

volumes:
  postgres:
  redis:
  certificates:

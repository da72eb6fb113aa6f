# Set DOMAIN and POSTGRES_PASSWORD in a file named .env beside this one.
name: abra-zoo

x-service: &service
  restart: unless-stopped
  # This driver deletes old logs.
  logging: { driver: local }

services:
  game:
    <<: *service
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [serve, --host, 0.0.0.0, --trust-proxy, --metrics-port, "9464"]
    environment:
      DATABASE_URL: postgres://abra_zoo@database/abra_zoo
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    depends_on:
      database: { condition: service_healthy }
    networks: [inside]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: abra_zoo
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    healthcheck:
      # Over TCP, which is closed while the image is still setting the database up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, abra_zoo]
      interval: 5s
      start_period: 1m
    networks: [inside]
    volumes: ["database:/var/lib/postgresql/data"]

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?Set it in deploy/.env}
      UPSTREAM: game:4173
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [inside, outside]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

networks:
  inside: { internal: true }
  # Without this, Docker would show every IPv6 player under one address, and they would share its limits.
  outside: { enable_ipv6: true }

volumes:
  database:
  certificates:

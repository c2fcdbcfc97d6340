# The node, PostgreSQL, Orthanc and OHIF, with routing set. Only this machine can reach them. See docs/docker.md.
name: lewis

services:
  # A self-signed certificate for the review page, made once.
  certificate:
    build: &image {context: .., dockerfile: docker/Dockerfile, target: cpu}
    entrypoint: [sh, -c]
    command:
      - >-
        test -f /data/web.pem || (umask 077 && openssl req -x509 -newkey rsa:2048 -nodes -days 825 -subj /CN=localhost
        -addext subjectAltName=DNS:localhost,IP:127.0.0.1 -keyout /data/web.key -out /data/web.pem)
    volumes: ["data:/data"]

  node:
    build: *image
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 15s
    environment:
      LEWIS_CONFIG: /etc/lewis-node.toml
      TZ: ${TZ:-UTC}
      PGPASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD}
    volumes: ["data:/data", "./lewis-node.toml:/etc/lewis-node.toml:ro"]
    ports: ["127.0.0.1:8443:8080"]
    depends_on:
      certificate: {condition: service_completed_successfully}
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: lewis
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck: {test: [CMD, pg_isready, -h, 127.0.0.1, -U, lewis], interval: 3s, retries: 30}

  orthanc:
    build: {context: ., dockerfile: orthanc.Dockerfile}
    restart: unless-stopped
    environment:
      ORTHANC_PASSWORD: ${ORTHANC_PASSWORD:?Set ORTHANC_PASSWORD}
      TZ: ${TZ:-UTC}
    volumes:
      - pacs:/var/lib/orthanc
      - ./orthanc.json:/etc/lewis/orthanc.json:ro
      - ../config/orthanc/route-to-lewis.lua:/etc/lewis/route-to-lewis.lua:ro
    ports: ["127.0.0.1:8042:8042", "127.0.0.1:4242:4242"]
    networks:
      default: {ipv4_address: 172.29.250.10}

  ohif:
    build: {context: ., dockerfile: ohif.Dockerfile}
    restart: unless-stopped
    ports: ["127.0.0.1:3000:8080"]
    depends_on: [orthanc]

networks:
  default:
    ipam:
      config: [{subnet: 172.29.250.0/24, ip_range: 172.29.250.128/25}]

volumes: {data: {}, database: {}, pacs: {}}

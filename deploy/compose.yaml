# From the project's root: docker compose --file deploy/compose.yaml up --detach --build
name: applegame
services:
  bot:
    build: ..
    env_file: ../.env
    environment:
      # These win over .env, whose values may be meant for a run outside the container.
      APPLEGAME_DB: /data/applegame.db
      APPLEGAME_BACKUPS: ""
      APPLEGAME_WEB_BIND: 0.0.0.0:8710
    # For a reverse proxy on this machine. docs/running.md shows how to use a tunnel instead.
    ports: ["127.0.0.1:8710:8710"]
    volumes: ["data:/data"]
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: ["/tmp"]
    cap_drop: [ALL]
    logging:
      driver: local
volumes:
  data:

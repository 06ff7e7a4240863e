# Add this to compose.yaml for Tailscale Funnel. docs/running.md has the commands.
services:
  bot:
    build: &with-tailscale
      context: ..
      target: tailscale
    environment:
      APPLEGAME_TUNNEL: tailscale
    network_mode: service:network
    ports: !reset []
    volumes: ["tailscale-socket:/run/tailscale"]
  tailscale:
    build: *with-tailscale
    # It runs as the bot's user, which is what allows the bot to turn Funnel on.
    entrypoint: [tailscaled, --tun=userspace-networking, --statedir=/data]
    network_mode: service:network
    volumes: ["tailscale-state:/data", "tailscale-socket:/run/tailscale"]
    healthcheck:
      disable: true
    restart: unless-stopped
    cap_drop: [ALL]
    logging:
      driver: local
  # Funnel forwards to 127.0.0.1, so the bot and the daemon share a network. It belongs to this
  # idle container, because a restart of its owner would leave the other one with none.
  network:
    build: *with-tailscale
    entrypoint: [sleep, infinity]
    hostname: applegame
    healthcheck:
      disable: true
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
volumes:
  tailscale-socket:
  tailscale-state:

# Add this to compose.yaml for a Cloudflare quick tunnel. docs/running.md has the command.
services:
  bot:
    build:
      context: ..
      target: cloudflared
    environment:
      APPLEGAME_TUNNEL: cloudflared

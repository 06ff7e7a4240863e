FROM python:3.13-slim

WORKDIR /src
COPY requirements.lock ./
RUN python -m venv /opt/applegame \
    && /opt/applegame/bin/pip install --no-cache-dir --requirement requirements.lock

COPY pyproject.toml README.md ./
COPY bot bot
COPY engine engine
COPY migrations migrations
RUN /opt/applegame/bin/pip install --no-cache-dir --no-deps . \
    && useradd --uid 10001 --no-create-home --home-dir /data applegame \
    && install --directory --owner applegame /data

ENV PATH=/opt/applegame/bin:$PATH \
    APPLEGAME_DB=/data/applegame.db \
    NUMBA_CACHE_DIR=/data/cache
USER applegame
WORKDIR /data
VOLUME /data

HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["applegame", "health"]
ENTRYPOINT ["applegame"]
CMD ["run"]

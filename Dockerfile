# Any Debian-like base with Python 3.11 or later and its venv module will do.
ARG BASE=python:3.13-slim

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN python3 -m venv /opt/ransen \
    && /opt/ransen/bin/pip install --no-cache-dir --constraint requirements.lock ".[metrics,postgres]"

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home --home-dir /data ransen \
    && install --directory --owner ransen --group ransen /data
COPY --from=build /opt/ransen /opt/ransen
ENV PATH=/opt/ransen/bin:$PATH \
    XDG_DATA_HOME=/data \
    MONITOR_PORT=9464 \
    PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s CMD ["ransen", "health"]
ENTRYPOINT ["ransen"]

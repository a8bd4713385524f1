FROM python:3.11-slim

COPY . /src
RUN cd /src && pip install --no-cache-dir --requirement requirements.txt \
    && useradd --system --uid 10001 queens \
    && install --directory --owner queens /data

USER queens
WORKDIR /data
# SLEEPING_QUEENS_IMAGE makes the bot refuse SQLite unless /data is a volume.
ENV DATA_DIR=/data PORT=8080 SLEEPING_QUEENS_IMAGE=1
EXPOSE 8080
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f\"http://127.0.0.1:{os.environ['PORT']}/healthz\")"]
ENTRYPOINT ["sleeping-queens"]
CMD ["run"]

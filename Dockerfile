FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/legwork \
    && /opt/legwork/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/legwork /opt/legwork
RUN useradd --uid 10001 legwork && install -d -o legwork -g legwork -m 700 /data
USER 10001
ENV PATH=/opt/legwork/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    LEGWORK_DATA_DIR=/data \
    LEGWORK_URL=http://localhost:8000
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["legwork", "serve", "--host", "0.0.0.0"]

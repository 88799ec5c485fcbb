# From the checkout's root: docker build -f docs/deploy/Dockerfile -t batak .
FROM python:3.11-slim
COPY requirements.lock /source/
RUN pip install --no-cache-dir -r /source/requirements.lock
COPY . /source
RUN pip install --no-cache-dir "/source[cluster]" && useradd --create-home batak && install -d -o batak -m 700 /data
USER batak
ENV BATAK_DATA=/data NUMBA_CACHE_DIR=/home/batak/numba
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz', timeout=10)"]
ENTRYPOINT ["batak"]
CMD ["serve", "--host", "0.0.0.0"]

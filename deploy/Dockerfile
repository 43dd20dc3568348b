# From the project's root: docker build -f deploy/Dockerfile -t starhop .
FROM python:3.11-slim AS build
COPY . /src
RUN python -m venv /opt/starhop \
 && /opt/starhop/bin/pip install --no-cache-dir -c /src/constraints.txt /src

FROM python:3.11-slim
COPY --from=build /opt/starhop /opt/starhop
RUN useradd --uid 10001 --create-home starhop && install -d -o starhop /data
USER 10001
ENV PATH=/opt/starhop/bin:$PATH HOME=/home/starhop STARHOP_HOST=0.0.0.0 STARHOP_DATA=/data
# Compile the campers now, so that the first game does not wait for it.
RUN starhop arena sharp ranger --games 1 --think 0.01
EXPOSE 8642
HEALTHCHECK --interval=5s --timeout=3s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8642/healthz')"]
ENTRYPOINT ["starhop"]
CMD ["serve"]

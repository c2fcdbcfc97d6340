# From the project's root:
#   docker build -f docker/Dockerfile --target cpu -t lewis-node .
#   docker build -f docker/Dockerfile --target gpu -t lewis-node:gpu .     (run with --gpus all)

FROM python:3.11-slim-bookworm AS base
ENV PATH=/opt/lewis/bin:$PATH LEWIS_DATA=/data
RUN useradd --uid 10001 --create-home lewis && install -d -o lewis -m 700 /data
VOLUME /data
EXPOSE 11112 8080
STOPSIGNAL SIGTERM
ENTRYPOINT ["lewis-node"]
CMD ["serve"]

# torch from PyPI brings its own CUDA libraries.
FROM base AS gpu
RUN --mount=target=/source sh /source/docker/install.sh /source /opt/lewis
USER lewis

FROM base AS cpu
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN --mount=target=/source sh /source/docker/install.sh /source /opt/lewis "$TORCH_INDEX"
USER lewis

# Debian's Orthanc, which is the one that the tests use.
FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends orthanc orthanc-dicomweb locales \
    && localedef -i en_US -f UTF-8 en_US.UTF-8 && rm -rf /var/lib/apt/lists/*
USER orthanc
CMD ["Orthanc", "/etc/lewis/orthanc.json"]

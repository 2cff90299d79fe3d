FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN make build && mkdir /data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /src/bin/heed /heed
COPY --from=build --chown=65532:65532 --chmod=700 /data /data
# By number, so that Kubernetes can tell that it is not root.
USER 65532:65532
ENV HEED_DATA=/data HEED_LISTEN=0.0.0.0:7433 HEED_METRICS_LISTEN=0.0.0.0:7434
EXPOSE 7433 7434
ENTRYPOINT ["/heed"]
CMD ["serve"]

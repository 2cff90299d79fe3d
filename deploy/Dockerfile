FROM golang:1.26 AS build
WORKDIR /src
COPY . .
# The image of Go would otherwise ignore a newer toolchain that go.mod names.
ENV GOTOOLCHAIN=auto
RUN make build && go run ./scripts/licences -notices THIRD_PARTY_NOTICES && mkdir /data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /src/bin/heed /heed
COPY --from=build /src/LICENSE /src/NOTICE /src/THIRD_PARTY_NOTICES /usr/share/doc/heed/
COPY --from=build --chown=65532:65532 --chmod=700 /data /data
# By number, so that Kubernetes can tell that it is not root.
USER 65532:65532
ENV HEED_DATA=/data HEED_LISTEN=0.0.0.0:7433 HEED_METRICS_LISTEN=0.0.0.0:7434
EXPOSE 7433 7434
ENTRYPOINT ["/heed"]
CMD ["serve"]

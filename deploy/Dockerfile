FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN make build && mkdir /data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /src/bin/heed /heed
COPY --from=build --chown=nonroot:nonroot --chmod=700 /data /data
ENV HEED_DATA=/data
EXPOSE 7433
ENTRYPOINT ["/heed"]
CMD ["serve", "--listen", "0.0.0.0:7433"]

# From the repository's root:
#
#     docker build -f docs/deploy/agones/Dockerfile -t hindsight:latest .

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/hindsight ./cmd/hindsight

FROM scratch
COPY --from=build /out/hindsight /hindsight
USER 65532:65532
# The image has no folder to write to. For recordings, mount one and name it here.
ENV HINDSIGHT_RECORD=off
EXPOSE 27015/udp 27015/tcp
ENTRYPOINT ["/hindsight"]
CMD ["serve"]

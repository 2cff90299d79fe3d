export CGO_ENABLED ?= 0

# TESTFLAGS goes to go test, as in: make test TESTFLAGS=-race CGO_ENABLED=1
TESTFLAGS ?=
BUILDFLAGS ?= -trimpath

.PHONY: build dist demo test test-full bench microbench lint contracts models cluster chaos

build:
	go build $(BUILDFLAGS) -ldflags '-s -w' -o bin/heed ./services/heed

dist:
	go run ./scripts/dist $(DISTFLAGS)

demo: build
	@sh scripts/demo.sh bin/heed

# The pattern "work" covers both modules of go.work.
test:
	go test -json -timeout 20m $(TESTFLAGS) work | go run ./scripts/tally

# Adds the tests that need downloads or other programs; see docs/development.md.
test-full: build
	bin/heed model pull
	sh scripts/with-postgres.sh bash scripts/with-llama.sh $(MAKE) test TESTFLAGS='-tags full'
	go test -tags purego ./pkg/encoder/...
	GOARCH=arm64 go test -exec qemu-aarch64 ./pkg/encoder/...
	scripts/encoder/compare.sh accuracy
	bash scripts/with-llama.sh scripts/clients.sh bin/heed pytest -k llama
	scripts/check-deploy.sh
	$(MAKE) dist
	scripts/dist/check.sh dist native python npm qemu
	scripts/dist/go-install.sh

cluster: build
	go run ./scripts/cluster/run -heed bin/heed

# Installs the peers if they are missing, and writes the table and the plot of docs/peers.md again.
bench: build
	bin/heed model pull
	go run ./scripts/bench -heed bin/heed -page docs/peers.md

microbench:
	go test -run '^$$' -bench . -p 1 work

lint:
	golangci-lint run ./... ./scripts/...

chaos: build
	go run ./scripts/chaos -heed bin/heed -utterances 100000 -spaces 1000 -faults 300 -clients 6 -within 15s

contracts:
	go run ./scripts/contracts

models:
	sh scripts/models.sh

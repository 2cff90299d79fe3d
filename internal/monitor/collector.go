package monitor

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

// collector posts spans as OTLP over HTTP. The stock client links all of gRPC, which every
// start of the one binary would pay for.
type collector struct {
	url    string
	header http.Header
	http   *http.Client
	log    *slog.Logger
}

func newCollector(log *slog.Logger) (*collector, error) {
	if otlpSetting("PROTOCOL") == "grpc" {
		return nil, errors.New("OTEL_EXPORTER_OTLP_PROTOCOL is grpc, and Heed sends http/protobuf")
	}
	c := &collector{url: os.Getenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"), header: http.Header{}, log: log}
	if c.url == "" {
		c.url = strings.TrimRight(otlpSetting("ENDPOINT"), "/") + "/v1/traces"
	}
	if !strings.HasPrefix(c.url, "http://") && !strings.HasPrefix(c.url, "https://") {
		return nil, errors.New("OTEL_EXPORTER_OTLP_ENDPOINT must start with http:// or https://")
	}
	for pair := range strings.FieldsFuncSeq(otlpSetting("HEADERS"), func(r rune) bool { return r == ',' }) {
		name, escaped, found := strings.Cut(pair, "=")
		value, err := url.PathUnescape(escaped)
		if !found || err != nil {
			return nil, errors.New("OTEL_EXPORTER_OTLP_HEADERS must be like name=value,name=value")
		}
		c.header.Set(strings.TrimSpace(name), strings.TrimSpace(value))
	}
	c.header.Set("Content-Type", "application/x-protobuf")
	timeout := 10 * time.Second
	if millis, _ := strconv.Atoi(otlpSetting("TIMEOUT")); millis > 0 {
		timeout = time.Duration(millis) * time.Millisecond
	}
	secure, err := collectorTLS()
	c.http = &http.Client{Timeout: timeout, Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: secure}}
	return c, err
}

func collectorTLS() (*tls.Config, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if path := otlpSetting("CERTIFICATE"); path != "" {
		roots, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(roots) {
			return nil, fmt.Errorf("%s holds no certificate", path)
		}
	}
	if path := otlpSetting("CLIENT_CERTIFICATE"); path != "" {
		pair, err := tls.LoadX509KeyPair(path, otlpSetting("CLIENT_KEY"))
		if err != nil {
			return nil, err
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return config, nil
}

// Start implements otlptrace.Client.
func (*collector) Start(context.Context) error { return nil }

// Stop implements otlptrace.Client.
func (c *collector) Stop(context.Context) error {
	c.http.CloseIdleConnections()
	return nil
}

// UploadTraces implements otlptrace.Client. It logs a failure itself, since the SDK would use a global logger.
func (c *collector) UploadTraces(ctx context.Context, spans []*otlp.ResourceSpans) error {
	if err := c.post(ctx, spans); err != nil {
		c.log.Warn("some spans were dropped", "error", err)
	}
	return nil
}

func (c *collector) post(ctx context.Context, spans []*otlp.ResourceSpans) error {
	body, err := proto.Marshal(&otlp.TracesData{ResourceSpans: spans}) // the same bytes as an export request
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = c.header.Clone()
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	_, _ = io.Copy(io.Discard, io.LimitReader(response.Body, 64<<10))
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("the collector answered %d", response.StatusCode)
	}
	return nil
}

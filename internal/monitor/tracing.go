package monitor

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"

	"github.com/heed-project/heed/internal/version"
)

// otlpSetting reads OTEL_EXPORTER_OTLP_TRACES_NAME, or else the one for all signals.
func otlpSetting(name string) string {
	return cmp.Or(os.Getenv("OTEL_EXPORTER_OTLP_TRACES_"+name), os.Getenv("OTEL_EXPORTER_OTLP_"+name))
}

// startTracing does nothing unless an endpoint is named. The SDK reads the variables for sampling and batching.
func (m *Monitor) startTracing(ctx context.Context) error {
	off := strings.EqualFold(os.Getenv("OTEL_SDK_DISABLED"), "true") || os.Getenv("OTEL_TRACES_EXPORTER") == "none"
	if off || otlpSetting("ENDPOINT") == "" {
		return nil
	}
	client, err := newCollector(m.log)
	if err != nil {
		// The variables may be meant for another program, such as the agent whose hook started this one.
		m.log.Warn("tracing is off", "error", err)
		return nil
	}
	exporter, err := otlptrace.New(ctx, client)
	if err != nil {
		return fmt.Errorf("start tracing: %w", err)
	}
	name := "heed"
	if len(m.stages) == 1 {
		name += "-" + m.stages[0]
	}
	own := resource.NewSchemaless(attribute.String("service.name", name), attribute.String("service.version", version.String()))
	described, err := resource.Merge(own, resource.Environment())
	if err != nil {
		return fmt.Errorf("start tracing: %w", err)
	}
	provider := sdk.NewTracerProvider(sdk.WithBatcher(exporter), sdk.WithResource(described))
	m.tracer = provider.Tracer("github.com/heed-project/heed")
	m.flush = func() {
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		defer cancel()
		_ = provider.Shutdown(ctx)
	}
	return nil
}

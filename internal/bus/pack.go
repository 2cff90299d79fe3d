package bus

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"

	"github.com/nats-io/nats.go"
)

const (
	encodingHeader = "Content-Encoding"
	headerRoom     = 4 << 10
	maxUnpacked    = 64 << 20
)

// pack compresses a body that would not fit the server's limit, which is 1 MiB unless raised.
func (b *Bus) pack(ctx context.Context, subject string, data []byte, header nats.Header) *nats.Msg {
	msg := nats.NewMsg(subject)
	for name, values := range header {
		msg.Header[name] = values
	}
	passTrace(ctx, msg.Header)
	if msg.Data = data; len(data) > b.room() {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		_, _ = writer.Write(data) // a buffer cannot fail
		_ = writer.Close()
		msg.Data = packed.Bytes()
		msg.Header.Set(encodingHeader, "gzip")
	}
	return msg
}

func (b *Bus) room() int { return max(int(b.Conn.MaxPayload()), 64<<10) - headerRoom }

// Unpack returns the body of a message as it was given to Publish.
func Unpack(header nats.Header, data []byte) ([]byte, error) {
	if header.Get(encodingHeader) != "gzip" {
		return data, nil
	}
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("unpack message: %w", err)
	}
	return io.ReadAll(io.LimitReader(reader, maxUnpacked))
}

package local

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/heed-project/heed/internal/zone"
)

// Zone returns this machine's IANA time zone. Where the system names none, as on Windows,
// it returns one that has the same offset now.
func Zone() string {
	candidates := []string{strings.TrimPrefix(os.Getenv("TZ"), ":")}
	if _, set := os.LookupEnv("TZ"); !set {
		link, _ := os.Readlink("/etc/localtime")
		named, _ := os.ReadFile("/etc/timezone")
		candidates = []string{link, strings.TrimSpace(string(named))}
	}
	for _, name := range candidates {
		if _, after, found := strings.Cut(name, "zoneinfo/"); found {
			name = strings.TrimPrefix(after, "posix/")
		}
		if _, err := zone.Load(name); name != "" && err == nil {
			return name
		}
	}
	return zoneLike(time.Now())
}

func zoneLike(now time.Time) string {
	_, offset := now.Zone()
	if offset != 0 && offset%3600 == 0 {
		return fmt.Sprintf("Etc/GMT%+d", -offset/3600) // these names have the sign reversed
	}
	for _, name := range []string{
		"Asia/Kolkata", "Asia/Tehran", "Asia/Kabul", "Asia/Kathmandu", "Asia/Yangon", "Australia/Darwin", "Australia/Adelaide",
		"Australia/Eucla", "Australia/Lord_Howe", "America/St_Johns", "Pacific/Chatham", "Pacific/Marquesas",
	} {
		if _, there := zone.In(now, name).Zone(); there == offset && offset != 0 {
			return name
		}
	}
	return "UTC"
}

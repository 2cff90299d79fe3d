package version

import (
	"fmt"
	"os"
	"strings"
)

// Build tells any two builds apart. One from changed sources has no version of its own, so it goes by its file's time.
func Build() string {
	name := String()
	if name != "devel" && !strings.HasSuffix(name, "+dirty") {
		return name
	}
	if path, err := os.Executable(); err == nil {
		if info, err := os.Stat(path); err == nil {
			return fmt.Sprintf("%s.%d", name, info.ModTime().UnixMilli())
		}
	}
	return name
}

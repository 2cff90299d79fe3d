//go:build unix

package main

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
)

// checkLinks follows every relative link, and asks no other host.
func checkLinks(page page, found *report) {
	for _, link := range page.links {
		target, err := url.Parse(link.text)
		if err == nil && target.Scheme != "" {
			continue
		}
		if err == nil {
			err = follow(found.path, target)
		}
		found.links++
		found.check(link.line, err)
	}
}

func follow(from string, target *url.URL) error {
	path := from
	if target.Path != "" {
		path = filepath.Join(filepath.Dir(from), target.Path)
	}
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("dead link to %s", target)
	}
	if target.Fragment == "" {
		return nil
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if !parsePage(source).anchors[target.Fragment] {
		return fmt.Errorf("dead link to %s: there is no such heading", target)
	}
	return nil
}

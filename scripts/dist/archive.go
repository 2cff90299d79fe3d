package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"time"
)

// archive takes no owner, time or order from this machine, so that its bytes are the same anywhere.
type archive struct {
	folder string
	time   time.Time
	files  []file
}

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

func (a archive) tarGz() ([]byte, error) {
	var packed bytes.Buffer
	compressed := gzip.NewWriter(&packed)
	entries := tar.NewWriter(compressed)
	for _, f := range a.files {
		header := tar.Header{Name: path.Join(a.folder, f.name), Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: a.time}
		if err := entries.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := entries.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(entries.Close(), compressed.Close())
	return packed.Bytes(), err
}

func (a archive) zip() ([]byte, error) {
	var packed bytes.Buffer
	entries := zip.NewWriter(&packed)
	for _, f := range a.files {
		header := zip.FileHeader{Name: path.Join(a.folder, f.name), Method: zip.Deflate, Modified: a.time}
		header.SetMode(f.mode)
		entry, err := entries.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := entries.Close()
	return packed.Bytes(), err
}

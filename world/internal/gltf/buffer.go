package gltf

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/hindsight/hindsight/world/internal/asset"
)

// A bufferView is a part of a buffer. A stride of zero means tightly packed.
type bufferView struct {
	data   []byte
	stride Integer
}

func (f *File) resolveView(i Integer) (bufferView, error) {
	v, err := f.Doc.BufferViews.Get(i)
	if err != nil {
		return bufferView{}, err
	}
	data, err := f.buffers.Get("buffer", v.Buffer, f.resolveBuffer)
	if err != nil {
		return bufferView{}, err
	}
	end := v.ByteOffset + v.ByteLength
	if end > Integer(len(data)) {
		return bufferView{}, fmt.Errorf("it ends at byte %d, but buffer %d has only %d", end, v.Buffer, len(data))
	}
	return bufferView{data[v.ByteOffset:end], v.ByteStride}, nil
}

func (f *File) resolveBuffer(i Integer) ([]byte, error) {
	b, err := f.Doc.Buffers.Get(i)
	if err != nil {
		return nil, err
	}
	var data []byte
	scheme, rest, _ := strings.Cut(b.URI, ":")
	switch {
	case b.URI == "" && i == 0 && f.bin != nil:
		data = f.bin
	case b.URI == "":
		err = errors.New("it has no uri; want one, unless it is the first buffer of a .glb with a BIN chunk")
	case strings.EqualFold(scheme, "data"):
		data, err = decodeDataURI(rest)
	default:
		data, err = f.external(b.URI)
	}
	if err != nil {
		return nil, err
	}
	if Integer(len(data)) < b.ByteLength {
		return nil, fmt.Errorf("it is cut off: it has %d bytes, and its byteLength is %d", len(data), b.ByteLength)
	}
	return data[:b.ByteLength], nil
}

// decodeDataURI decodes what follows "data:".
func decodeDataURI(uri string) ([]byte, error) {
	kind, payload, _ := strings.Cut(uri, ",")
	if !strings.HasSuffix(strings.ToLower(kind), ";base64") {
		return nil, fmt.Errorf(`its data URI has the type %s; want "application/octet-stream;base64"`, asset.Quote(kind))
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "=\r\n"))
	if err != nil {
		return nil, fmt.Errorf("its data URI is damaged: %w", err)
	}
	return data, nil
}

// external reads a buffer's file. Exporters do not all escape the name, and some
// use backslashes.
func (f *File) external(uri string) ([]byte, error) {
	name, err := url.PathUnescape(uri)
	if err != nil {
		name = uri
	}
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsLocal(name) || strings.Contains(name, ":") {
		return nil, fmt.Errorf("its uri %s leads outside the %s's folder; want a relative path within it, or a .glb",
			asset.Quote(uri), f.src.Kind)
	}
	data, err := f.src.Sibling(name)
	if err != nil {
		return nil, fmt.Errorf("reading %s from the %s's folder: %w", asset.Quote(name), f.src.Kind, err)
	}
	return data, nil
}

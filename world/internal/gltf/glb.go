package gltf

import (
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	glbMagic       = "glTF"
	glbHeader      = 12
	glbChunkHeader = 8
	glbJSON        = "JSON"
	glbBIN         = "BIN\x00"
)

// splitGLB returns the JSON of a binary glTF file, and its buffer if it has one.
func splitGLB(data []byte) (text, bin []byte, err error) {
	if len(data) < glbHeader {
		return nil, nil, fmt.Errorf("the file is cut off: it has %d bytes, and the header alone needs %d",
			len(data), glbHeader)
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("the file is binary glTF version %d; export it again as glTF 2.0", version)
	}
	length := int64(binary.LittleEndian.Uint32(data[8:]))
	if length > int64(len(data)) {
		return nil, nil, fmt.Errorf("the file is cut off: it has %d bytes, and its header promises %d",
			len(data), length)
	}
	for at := int64(glbHeader); at+glbChunkHeader <= length; {
		size := int64(binary.LittleEndian.Uint32(data[at:]))
		kind := string(data[at+4 : at+8])
		start := at + glbChunkHeader
		switch {
		case size > length-start:
			return nil, nil, fmt.Errorf("the chunk at byte %d claims %d bytes, but only %d follow",
				at, size, length-start)
		case at == glbHeader && kind != glbJSON:
			return nil, nil, fmt.Errorf("the first chunk has the type %q; want %q", kind, glbJSON)
		case at == glbHeader:
			text = data[start : start+size]
		case kind == glbBIN:
			return text, data[start : start+size], nil
		}
		at = start + size
	}
	if text == nil {
		return nil, nil, errors.New("the file has no chunks; want one of JSON after the header")
	}
	return text, nil, nil
}

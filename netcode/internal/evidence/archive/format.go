// Package archive keeps recordings on disk: the container of compressed blocks, and
// a folder of files under a cap on its size.
package archive

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

const (
	magic = "HSREC\n"
	// Each block is its compressed length, the checksums of that length and of its
	// data, and one zstd frame. The first checksum tells a damaged length from a cut-off file.
	blockHeader = 12
	// maxRecords bounds the size of a block of records. The first block, which is the level, may be larger.
	maxRecords = 8 << 20
)

var (
	le         = binary.LittleEndian
	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	// The options are constants, and valid.
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithEncoderCRC(false), zstd.WithWindowSize(1<<20), zstd.WithLowerEncoderMem(true))
		return e
	})
)

// AppendStart appends what a file of the given version starts with.
func AppendStart(dst []byte, version int) []byte {
	return le.AppendUint16(append(dst, magic...), uint16(version))
}

// AppendBlock compresses a block and appends it.
func AppendBlock(dst, block []byte) []byte {
	at := len(dst)
	dst = encoder().EncodeAll(block, append(dst, make([]byte, blockHeader)...))
	le.PutUint32(dst[at:], uint32(len(dst)-at-blockHeader))
	le.PutUint32(dst[at+4:], crc32.Checksum(dst[at:at+4], castagnoli))
	le.PutUint32(dst[at+8:], crc32.Checksum(dst[at+blockHeader:], castagnoli))
	return dst
}

// A [Reader] that cannot read on returns an error that wraps ErrCutOff or ErrDamaged.
var (
	ErrCutOff  = errors.New("cut off")
	ErrDamaged = errors.New("damaged")
)

// A Reader reads the blocks of a file.
type Reader struct {
	in *bufio.Reader
	// Version is the version of the file's records.
	Version int
	// Offset is where the next block starts.
	Offset int64
	// limit bounds the size of the next block.
	limit int
}

// NewReader checks how a file starts.
func NewReader(file io.Reader) (*Reader, error) {
	r := &Reader{in: bufio.NewReader(file), Offset: int64(len(magic) + 2), limit: wire.MaxLevelSize}
	start := make([]byte, r.Offset)
	n, err := io.ReadFull(r.in, start)
	tooShort := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
	if err != nil && !tooShort {
		return nil, err
	}
	if tooShort && strings.HasPrefix(magic, string(start[:min(n, len(magic))])) {
		return nil, fmt.Errorf("%w at byte %d", ErrCutOff, n)
	}
	r.Version = int(le.Uint16(start[len(magic):]))
	if tooShort || string(start[:len(magic)]) != magic || r.Version == 0 {
		return nil, errors.New("it is not a Hindsight recording")
	}
	if r.Version > record.Version {
		return nil, fmt.Errorf("it is a recording of version %d, and this Hindsight reads up to version %d; use a newer one",
			r.Version, record.Version)
	}
	return r, nil
}

// Next returns the next block, or io.EOF if the file ends just before it.
func (r *Reader) Next() ([]byte, error) {
	packed, sum, err := r.readPacked()
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = ErrCutOff
	}
	if errors.Is(err, ErrCutOff) || errors.Is(err, ErrDamaged) {
		return nil, fmt.Errorf("%w at byte %d", err, r.Offset)
	}
	if err != nil {
		return nil, err
	}
	block, err := r.unpack(packed, sum)
	if err != nil {
		return nil, fmt.Errorf("%w at byte %d", ErrDamaged, r.Offset)
	}
	r.Offset += int64(blockHeader + len(packed))
	r.limit = maxRecords
	return block, nil
}

// SkipLevel passes over the first block, without checking its data. The reader must have been made from the given file.
func (r *Reader) SkipLevel(file io.ReadSeeker) error {
	size, _, err := r.readHeader()
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = ErrCutOff
	}
	if err != nil {
		return err
	}
	r.Offset += blockHeader + size
	r.limit = maxRecords
	r.in.Reset(file)
	_, err = file.Seek(r.Offset, io.SeekStart)
	return err
}

// readHeader returns the stored size of the next block, and the checksum that its data should have.
func (r *Reader) readHeader() (size int64, sum uint32, err error) {
	var header [blockHeader]byte
	if _, err := io.ReadFull(r.in, header[:]); err != nil {
		return 0, 0, err
	}
	size = int64(le.Uint32(header[:]))
	maxPacked := int64(r.limit + r.limit/64) // compression can make data a little longer
	if crc32.Checksum(header[:4], castagnoli) != le.Uint32(header[4:]) || size > maxPacked {
		return 0, 0, ErrDamaged
	}
	return size, le.Uint32(header[8:]), nil
}

// readPacked returns the next block as it is stored, with the checksum that it should have.
func (r *Reader) readPacked() (packed []byte, sum uint32, err error) {
	size, sum, err := r.readHeader()
	if err != nil {
		return nil, 0, err
	}
	// ReadAll allocates for what the file has, not for what the header claims.
	packed, err = io.ReadAll(io.LimitReader(r.in, size))
	if err == nil && int64(len(packed)) < size {
		err = ErrCutOff
	}
	return packed, sum, err
}

// unpack checks the sum first, since the decoder allocates whatever a frame claims.
func (r *Reader) unpack(packed []byte, sum uint32) ([]byte, error) {
	if crc32.Checksum(packed, castagnoli) != sum {
		return nil, ErrDamaged
	}
	if r.limit == maxRecords {
		return recordDecoder().DecodeAll(packed, nil)
	}
	return levelDecoder().DecodeAll(packed, nil)
}

var recordDecoder, levelDecoder = decoder(maxRecords), decoder(wire.MaxLevelSize)

func decoder(limit uint64) func() *zstd.Decoder {
	return sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(limit))
		return d
	})
}

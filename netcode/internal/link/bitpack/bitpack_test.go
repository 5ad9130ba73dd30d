package bitpack

import (
	"math"
	"testing"
)

func FuzzEveryCodeIsReadAsItWasWritten(f *testing.F) {
	for _, v := range []int32{0, -1, 1, 2, -8, 8, -9, 1000, math.MinInt32, math.MaxInt32} {
		for _, order := range []uint8{0, 3, 12} {
			f.Add(v, order)
		}
	}
	f.Fuzz(func(t *testing.T, v int32, order uint8) {
		k := uint(order % 16)
		var w Writer
		w.Flag(true)
		w.Signed(v, k)
		w.Narrow(v, k)
		w.Number(uint32(v), k)
		w.Bits(uint64(v), 32)
		data := w.Finish()
		read := func(data []byte) (got [4]int32, failed bool) {
			r := NewReader(data, new(Word))
			r.Skip(1)
			got = [4]int32{r.Signed(k), r.Narrow(k), int32(r.Number(k)), int32(r.Bits(32))}
			return got, r.Failed()
		}
		if got, failed := read(data); failed || got != [4]int32{v, v, v, v} {
			t.Errorf("got %v, and Failed is %v", got, failed)
		}
		if _, failed := read(data[:len(data)-1]); !failed {
			t.Error("the reader did not notice that the data was cut off")
		}
	})
}

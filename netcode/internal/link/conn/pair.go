package conn

// A Pair seals the packets between two machines that were given their keys, and so need no handshake. The packets are
// those of a connection, but their bodies are the caller's own.
type Pair struct {
	sealer sealer
	packet []byte
}

// NewPair returns one end of a pair. Its packets carry an ID, by which the other end finds the pair. The keys must
// never be used again.
func NewPair(id uint32, sendKey, receiveKey [32]byte) (*Pair, error) {
	s, err := newSealer(id, sendKey, receiveKey, 1)
	return &Pair{sealer: s, packet: make([]byte, headerSize)}, err
}

// Seal returns a packet with a body, which is valid until the next call, and its number. Numbers count from 1.
func (p *Pair) Seal(body []byte) (packet []byte, number uint64) {
	number = p.sealer.nextSeq
	p.packet = append(p.packet[:headerSize], body...)
	p.packet = p.sealer.seal(kindSealed, p.packet)
	return p.packet, number
}

// Open decrypts a packet in place. It refuses one that is forged or replayed.
func (p *Pair) Open(packet []byte) (body []byte, number uint64, err error) {
	return p.sealer.open(packet)
}

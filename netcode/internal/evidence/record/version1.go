package record

// Version 1 differs in two ways. A record has no length, so its end is found only by reading its
// fields. And the header and a join lack their last fields.

const lastKindOfVersion1 = kindDesync

// nextOfVersion1 is [Decoder.Next] for a block of version 1 that is not empty.
func (d *Decoder) nextOfVersion1(block []byte) (r Record, rest []byte, err error) {
	if kind(block[0]) > lastKindOfVersion1 {
		return nil, nil, ErrDamaged
	}
	return d.decode(kind(block[0]), block[1:])
}

// upgradeFromVersion1 works out when the match began, from the ticks since then.
func (r *Header) upgradeFromVersion1() {
	r.FirstCodec = true
	r.MatchStarted = r.Started
	if welcome, err := r.DecodeWelcome(); err == nil {
		r.MatchStarted -= int64(welcome.TickRate.Duration(r.Tick - r.MatchTick))
	}
}

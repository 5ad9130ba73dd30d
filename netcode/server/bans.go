package server

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/guard"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
	"github.com/hindsight/hindsight/netcode/internal/ops/bans"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
)

// A Ban keeps out some addresses, or else the player who has a name in their connect token.
type Ban struct {
	Address   netip.Prefix
	TokenName string
	// Until is when it ends, or zero for never.
	Until time.Time
	// Reason, of up to 200 bytes, is shown to whoever is kept out.
	Reason string
	// Player is only a note, of the name that they played under. It is their own text: escape it wherever it is shown.
	Player string
}

// Ban sends away the players whom a ban is for, and keeps them out. It takes the place of any with the same address or
// token. If it cannot be written to [Config.BanFile], it holds until the server stops, and the error says so. It is
// logged with its source.
func (s *Server) Ban(source string, ban Ban) error {
	b := bans.Ban(ban)
	err := s.bans.Add(b, s.date())
	if err != nil && !errors.Is(err, bans.ErrUnsaved) {
		return err
	}
	s.log.Info("banned", "who", b.Subject(), "name", b.Player, "until", describeExpiry(b.Until), "reason", b.Reason, "source", source)
	if err != nil {
		s.log.Error("a ban was not saved", "error", err)
	}
	s.kickBanned()
	return err
}

func (s *Server) kickBanned() {
	for _, m := range s.list() {
		m.doUnlessStuck(m.room.KickBanned)
	}
}

func describeExpiry(until time.Time) string {
	if until.IsZero() {
		return "forever"
	}
	return until.UTC().Format(time.RFC3339)
}

// Unban lifts the ban that has the Address or the Token of the given one. It is logged with its source.
func (s *Server) Unban(source string, ban Ban) error {
	b := bans.Ban(ban)
	if err := s.bans.Remove(b, s.date()); err != nil {
		return err
	}
	s.log.Info("ban lifted", "who", b.Subject(), "source", source)
	return nil
}

// Bans returns those in force. With an error, [Config.BanFile] is damaged, and they are those that could be read.
func (s *Server) Bans() (inForce []Ban, err error) {
	all, err := s.bans.All(s.date())
	for _, b := range all {
		inForce = append(inForce, Ban(b))
	}
	return inForce, err
}

// checkBans returns what a banned player is told, or nil.
func (s *Server) checkBans(address netip.Addr, token string) error {
	if b := s.bans.Find(address, token, s.date()); b != nil {
		return errors.New(b.Refusal())
	}
	return nil
}

// refreshBans reads the file if it has changed, and sends away the players whom it now bans.
func (s *Server) refreshBans() {
	if err := s.bans.Refresh(); err != nil {
		s.log.Error("the ban list is damaged; the bans that could be read are in force", "error", err)
	}
	if reads := s.bans.Reads(); s.banReads.Swap(reads) != reads {
		s.kickBanned()
	}
}

// followBanFile takes in what an admin, or another server, writes to the file.
func (s *Server) followBanFile(stopped context.Context) {
	ticker := time.NewTicker(2 * time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.refreshBans()
		case <-stopped.Done():
			return
		}
	}
}

// SetPassword changes the password that players need to join. With an empty one they need none.
// Those who are playing stay. It is logged with its source.
func (s *Server) SetPassword(source, password string) error {
	if err := wire.CheckPassword(password); err != nil {
		return err
	}
	s.host.SetPassword(password)
	s.log.Info("password changed", "required", password != "", "source", source)
	return nil
}

// Ban bans an address or a token's name, or else the player whom a text can mean.
func (c control) Ban(source, who string, length time.Duration, reason string) (admin.Ban, error) {
	b, isSubject := bans.ParseSubject(who)
	if !isSubject {
		found, err := c.theOneCalled(who)
		if err != nil {
			return admin.Ban{}, fmt.Errorf("%w; to ban someone who has left, give their address or token:NAME", err)
		}
		if found.Bot {
			return admin.Ban{}, fmt.Errorf("%v is one of the server's own bots; lower the setting bots instead", found)
		}
		b = banOf(found.SessionInfo)
	}
	b.Reason = reason
	if length > 0 {
		b.Until = c.date().Add(length).UTC().Truncate(time.Second)
	}
	return banRow(&b), c.Server.Ban(source, Ban(b))
}

// banOf bans a player by their token if they have one, since many people may share an address.
func banOf(p host.SessionInfo) bans.Ban {
	if p.SignedName != "" {
		return bans.Ban{TokenName: p.SignedName}
	}
	return bans.Ban{Address: guard.Subscriber(p.Addr.Addr()), Player: p.Name}
}

func banRow(b *bans.Ban) admin.Ban {
	return admin.Ban{Who: b.Subject(), Player: b.Player, Until: b.Until, Reason: b.Reason}
}

func (c control) Unban(source, who string) error {
	b, isSubject := bans.ParseSubject(who)
	if !isSubject {
		return fmt.Errorf("%.64q is not an address or token:NAME, as bans lists them", who)
	}
	return c.Server.Unban(source, Ban(b))
}

func (c control) BanList() admin.Bans {
	all, err := c.bans.All(c.date())
	list := admin.Bans{Bans: []admin.Ban{}}
	for i := range all {
		list.Bans = append(list.Bans, banRow(&all[i]))
	}
	if err != nil {
		list.Damage = err.Error()
	}
	return list
}

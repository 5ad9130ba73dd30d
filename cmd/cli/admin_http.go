package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// maxAnswer is the size of the largest answer that is read.
const maxAnswer = 16 << 20

// call makes a request of the admin API, and prints the answer.
func (a *adminCmd) call(inv *invocation, method, route string, body any) error {
	request, err := a.newRequest(inv, method, route, body)
	if err != nil {
		return err
	}
	// The token is for this address alone, not for a proxy or a redirect.
	client := http.Client{
		Timeout:       2 * time.Minute,
		Transport:     &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("cannot reach the admin address %s: %w", a.Addr, failure.Err)
	}
	if err != nil {
		return err
	}
	answer, readErr := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	closeErr := response.Body.Close()
	if err := errors.Join(readErr, closeErr); err != nil {
		return fmt.Errorf("reading the answer from %s: %w", a.Addr, err)
	}
	hasWantedType := strings.HasPrefix(response.Header.Get("Content-Type"), request.Header.Get("Accept"))
	if response.StatusCode == http.StatusOK && hasWantedType {
		_, err := inv.stdout.Write(answer)
		return err
	}
	var refusal struct{ Error string }
	if err := json.Unmarshal(answer, &refusal); err == nil && refusal.Error != "" {
		return errors.New(refusal.Error)
	}
	return fmt.Errorf("%s does not answer as a Hindsight admin address does (status %d)", a.Addr, response.StatusCode)
}

func (a *adminCmd) newRequest(inv *invocation, method, route string, body any) (*http.Request, error) {
	token, err := findToken(inv.base.AdminToken)
	if err != nil {
		return nil, err
	}
	var encoded bytes.Buffer
	if body != nil {
		if err := writeJSON(&encoded, body); err != nil {
			return nil, err
		}
	}
	base := strings.TrimSuffix(a.Addr, "/")
	if !strings.Contains(base, "://") {
		base = "http://" + base
	}
	request, err := http.NewRequestWithContext(inv.ctx, method, base+"/api/v1/"+route, &encoded)
	if err != nil {
		return nil, usage(fmt.Errorf("--addr: %q is not an address such as 127.0.0.1:27080", a.Addr))
	}
	if a.Match != "" {
		query := request.URL.Query()
		query.Set("match", a.Match)
		request.URL.RawQuery = query.Encode()
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	if a.JSON {
		request.Header.Set("Accept", "application/json")
	} else {
		request.Header.Set("Accept", "text/plain")
	}
	return request, nil
}

//go:build unix

package cluster

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

// Postgres is the id of the database.
const Postgres = "postgres"

const nobody = 65534

// postgresFolder finds the server's programs, which Debian keeps off the PATH.
func postgresFolder() (string, error) {
	if path, err := exec.LookPath("initdb"); err == nil {
		return filepath.Dir(path), nil
	}
	paths, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(paths) == 0 {
		return "", errors.New("initdb was not found; install PostgreSQL")
	}
	return filepath.Dir(paths[len(paths)-1]), nil
}

// addPostgres returns the address of a server that asks for TLS, a client certificate and a password.
func (c *Cluster) addPostgres(ctx context.Context) (address string, err error) {
	programs, err := postgresFolder()
	if err != nil {
		return "", err
	}
	var owner *syscall.Credential
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		owner = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	dir := c.Path(Postgres)
	if err := c.furnish(dir, owner); err != nil {
		return "", err
	}
	in := func(name string) string { return filepath.Join(dir, name) }
	if _, err := os.Stat(in("data/PG_VERSION")); err != nil {
		initdb := exec.CommandContext(ctx, filepath.Join(programs, "initdb"), "-D", in("data"), "-U", "heed",
			"--pwfile", in(dbPasswordFile), "-A", "scram-sha-256", "-E", "UTF8", "--no-locale", "--no-sync")
		initdb.Dir, initdb.SysProcAttr = "/", &syscall.SysProcAttr{Credential: owner}
		if output, err := initdb.CombinedOutput(); err != nil {
			return "", fmt.Errorf("initdb: %w\n%s", err, output)
		}
	}
	address = c.freeAddress()
	host, port, _ := net.SplitHostPort(address)
	p := c.add(Postgres, filepath.Join(programs, "postgres"), "-D", in("data"), "-h", host, "-p", port, "-k", "",
		"--max_connections=300", "--hba_file="+in("hba.conf"),
		"--ssl=on", "--ssl_ca_file="+in("ca.crt"), "--ssl_cert_file="+in("tls.crt"), "--ssl_key_file="+in("tls.key"))
	// SIGQUIT is a crash that takes the connections' processes along, which SIGKILL would leave.
	p.owner, p.gentle, p.sudden = owner, syscall.SIGINT, syscall.SIGQUIT
	return address, nil
}

// furnish gives the server a folder with its own copies of what it reads.
func (c *Cluster) furnish(dir string, owner *syscall.Credential) error {
	hand := func(path string, err error) error {
		if err != nil || owner == nil {
			return err
		}
		return os.Chown(path, nobody, nobody)
	}
	put := func(name string, content []byte) error {
		path := filepath.Join(dir, name)
		return hand(path, os.WriteFile(path, content, 0o600))
	}
	err := errors.Join(hand(dir, os.MkdirAll(dir, 0o700)), put("hba.conf", []byte("hostssl all heed 127.0.0.1/32 scram-sha-256 clientcert=verify-full\n")))
	for _, path := range []string{c.tls.CA, c.tls.Cert, c.tls.Key, c.Path(dbPasswordFile)} {
		content, unread := os.ReadFile(path)
		err = errors.Join(err, unread, put(filepath.Base(path), content))
	}
	return err
}

func (c *Cluster) postgresURL(address string) string {
	query := url.Values{"sslmode": {"verify-full"}, "sslrootcert": {c.tls.CA}, "sslcert": {c.tls.Cert}, "sslkey": {c.tls.Key}}
	return "postgres://heed@" + address + "/postgres?" + query.Encode()
}

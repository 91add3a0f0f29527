package lock_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/lock"
)

func take(t *testing.T, path string) (unlock func()) {
	t.Helper()
	unlock, err := lock.Take(path, lock.Patience)
	if err != nil {
		t.Fatal(err)
	}
	return unlock
}

func TestALockIsAwaitedOnlyForAMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "the.lock")
		unlock := take(t, path)
		if _, err := lock.Take(path, lock.Patience); err == nil || !strings.Contains(err.Error(), "holds the lock the.lock") {
			t.Errorf("a lock that is held gives %v", err)
		}
		time.AfterFunc(lock.Patience/2, unlock)
		take(t, path)()
	})
}

func TestAnotherAccountMayOpenTheLock(t *testing.T) {
	path := filepath.Join(t.TempDir(), "the.lock")
	take(t, path)()
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o666 {
		t.Errorf("got %v, %v", info, err)
	}
}

package results

import "testing"

// SaveRows writes the CSV file now, so that a test need not wait for the pause to end.
func (k *Keeper) SaveRows() { k.table.save() }

// NeverWaitForLocks lasts until the end of the test.
func NeverWaitForLocks(t *testing.T) {
	usual := lockPatience
	lockPatience = 0
	t.Cleanup(func() { lockPatience = usual })
}

//go:build !purego

package scan

import "testing"

func TestProcessorWithoutAVX2(t *testing.T) {
	defer func(was bool) { vectorized = was }(vectorized)
	vectorized = false
	TestSparseStrings(t)
}

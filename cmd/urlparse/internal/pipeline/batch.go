package pipeline

import (
	"slices"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

// A batch is a block of records, and then what a worker made of them.
type batch struct {
	record.Block
	file *inputFile
	results
	tally tally

	// The worker sends true when it is done. It sends false to have the results
	// so far written, and then waits for resume. That bounds the results in flight.
	done   chan bool
	resume chan struct{}

	_ padding
}

// padding ends a struct that one worker writes for every record. Without it, two such structs would
// share a cache line, or a pair that is fetched together, and two cores would be no faster than one.
type padding [128]byte

func newBatch() *batch { return &batch{done: make(chan bool, 1), resume: make(chan struct{}, 1)} }

// results are what has been made of records, and not yet written.
type results struct {
	out      []byte
	messages []byte
	keys     keyList
	marks    []mark

	bad, findings int
	hasStopped    bool
}

func (r *results) size() int {
	return len(r.out) + len(r.messages) + len(r.keys.text) + 40*len(r.keys.ends)
}

// clear keeps its memory, unless that is much. Else in time every batch would hold room for the largest record.
func (r *results) clear(mostKept int) {
	if cap(r.out)+cap(r.messages)+cap(r.keys.text) > mostKept {
		*r = results{}
	}
	*r = results{out: r.out[:0], messages: r.messages[:0], keys: keyList{r.keys.text[:0], r.keys.ends[:0]}, marks: r.marks[:0]}
}

// A mark is a place in the output where a message belongs, or a span of it that is written only if one of its keys is new.
type mark struct {
	start, end  int // in out
	messagesEnd int
	keys        int // how many of the batch's keys are its own
}

// A tally holds what is said of a file once all its records have been read.
type tally struct {
	column, base presence
	hasUnread    bool // a record could not be read
	remarks      []remark
}

// A presence says whether any record has had a column, and whether any has lacked it.
type presence struct{ had, lacked bool }

func (p *presence) add(had, lacked bool) {
	if !p.had {
		p.had, p.lacked = had, p.lacked || lacked
	}
}

func (p presence) isNever() bool { return p.lacked && !p.had }

type remark struct {
	*record.Remark
	records, firstLine int
}

func (t *tally) count(r *record.Record) {
	if r.Kind == record.Bad {
		t.hasUnread = true
		return
	}
	t.column.add(r.HasColumn, r.LacksColumn)
	if len(r.Cells) > 0 {
		t.base.add(!r.LacksBase, r.LacksBase)
	}
	if r.Remark != nil {
		t.addRemark(remark{r.Remark, 1, r.Line})
	}
}

func (t *tally) addRemark(added remark) {
	if at := slices.IndexFunc(t.remarks, func(r remark) bool { return r.Remark == added.Remark }); at >= 0 {
		t.remarks[at].records += added.records
	} else {
		t.remarks = append(t.remarks, added)
	}
}

// add is given the tally of later records.
func (t *tally) add(later tally) {
	t.column.add(later.column.had, later.column.lacked)
	t.base.add(later.base.had, later.base.lacked)
	t.hasUnread = t.hasUnread || later.hasUnread
	for _, r := range later.remarks {
		t.addRemark(r)
	}
}

//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/scripts/internal/talk"
)

const (
	space  = "bench"
	starts = 3
	// warmUp is how many searches come before those that count.
	warmUp = 20
	rest   = 5 * time.Second
)

// The names of Heed's columns.
const plain, withEncoder, theFloor = "Heed", "Heed, encoder", "Floor"

type bench struct {
	program, dir string
	base         int
	encoder      bool
	peers        []string

	results results
	// What every system is told: first up to the base, then on to ten times that.
	small, medium []string
}

// The measures. Those of scale are in Heed alone.
const (
	search, unbudgeted, turn, add, bulk = "search", "unbudgeted", "turn", "add", "bulk"
	sustained, memory, start            = "sustained", "memory", "start"
	rested                              = "memory at rest"
	sayAt, applyAt                      = "say at ", "apply at "
)

func (b *bench) run(ctx context.Context) (results, error) {
	b.results = results{base: b.base, peers: b.peers, samples: map[cell]sample{}}
	if err := b.scale(ctx); err != nil {
		return b.results, fmt.Errorf("scale: %w", err)
	}
	openers := map[string]opener{plain: b.heed(false)}
	if b.encoder {
		openers[withEncoder] = b.heed(true)
	}
	for _, name := range b.peers {
		open, err := install(ctx, name)
		if err != nil {
			b.results.notes = append(b.results.notes, fmt.Sprintf("%s could not be installed (%v).", name, err))
			continue
		}
		openers[name] = open
	}
	for _, name := range b.results.columns() {
		if open := openers[name]; open != nil {
			if err := b.compare(ctx, name, open); err != nil {
				return b.results, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return b.results, nil
}

// meter takes one system's measures in turn, until one fails.
type meter struct {
	*bench
	name string
	err  error
}

func (m *meter) take(measure string, get func() (sample, error)) {
	if m.err != nil {
		return
	}
	var taken sample
	if taken, m.err = get(); m.err != nil {
		m.err = fmt.Errorf("%s: %w", measure, m.err)
		return
	}
	m.results.samples[cell{m.name, measure}] = taken
	fmt.Fprintf(os.Stderr, "%s, %s: %s\n", m.name, measure, figure(taken.median()))
}

// with runs a system for as long as use takes.
func (m *meter) with(ctx context.Context, open opener, folder string, use func(system)) {
	if m.err != nil {
		return
	}
	s, err := open(ctx, filepath.Join(m.dir, folder))
	if m.err = err; err == nil {
		use(s)
		m.err = errors.Join(m.err, s.close())
	}
}

func warmSearch(ctx context.Context, s system, tasks []string) (sample, error) {
	times, err := s.search(ctx, space, tasks)
	return times[min(warmUp, len(times)):], err
}

// scale grows one space of Heed's, which also decides how many lines make a space of each size.
func (b *bench) scale(ctx context.Context) error {
	m, conversation := &meter{bench: b, name: plain}, talk.NewConversation(1)
	const says = 300
	m.with(ctx, b.heed(false), "scale", func(s system) {
		h, _ := s.(*heed)
		for _, size := range b.results.sizes() {
			var lines []string
			if m.err == nil {
				lines, m.err = h.fill(ctx, space, conversation, min(size, contracts.MaxItems-2*says))
			}
			m.take(fmt.Sprint(applyAt, size), func() (sample, error) { return warmSearch(ctx, s, conversation.Tasks(warmUp+1000)) })
			said := conversation.Lines(min(says, b.base/4))
			m.take(fmt.Sprint(sayAt, size), func() (sample, error) { return s.add(ctx, space, said) })
			switch size {
			case b.base:
				b.small, b.medium = lines, said
			case 10 * b.base:
				b.medium = append(b.medium, lines...)
			}
		}
	})
	return m.err
}

// compare takes the measures that Heed and its peers share.
func (b *bench) compare(ctx context.Context, name string, open opener) error {
	m, conversation, folder := &meter{bench: b, name: name}, talk.NewConversation(2), strings.NewReplacer(",", "", " ", "-").Replace(name)
	count := min(b.base, 200)
	m.with(ctx, open, folder, func(s system) {
		// A first call may load a model, which is the measure of the start and not of this.
		m.take(add, func() (sample, error) { return s.add(ctx, "warm", conversation.Lines(warmUp)) })
		m.take(bulk, func() (sample, error) {
			took, err := s.bulk(ctx, space, b.small)
			return sample{millis(took) / float64(len(b.small))}, err
		})
		m.take(search, func() (sample, error) { return warmSearch(ctx, s, conversation.Tasks(warmUp+count)) })
		if h, ok := s.(*heed); ok {
			tasks := talk.NewConversation(3).Tasks(count)
			m.take(unbudgeted, func() (sample, error) {
				return timeEach(count, func(i int) error { return h.apply(ctx, space, tasks[i], 0) })
			})
		}
	})
	m.take(start, func() (sample, error) {
		return firstAnswers(ctx, open, filepath.Join(b.dir, folder), conversation.Tasks(starts))
	})
	m.with(ctx, open, folder, func(s system) {
		said := min(count/2, len(b.medium)/2)
		m.take(turn, func() (sample, error) {
			if _, err := s.search(ctx, space, conversation.Tasks(warmUp)); err != nil {
				return nil, err
			}
			return s.turn(ctx, space, b.medium[:said], conversation.Tasks(said))
		})
		m.take(add, func() (sample, error) { return s.add(ctx, space, b.medium[said:2*said]) })
		if name != withEncoder {
			m.take(memory, func() (sample, error) { return m.grownMemory(ctx, s, b.medium[2*said:], conversation.Tasks(warmUp)) })
			m.take(rested, func() (sample, error) {
				time.Sleep(rest)
				return resident(ctx, s)
			})
		}
	})
	if name == plain || name == withEncoder {
		b.throughput(ctx, m, open, folder)
	}
	return m.err
}

// firstAnswers times a system from the start of its process to its first answer.
func firstAnswers(ctx context.Context, open opener, dir string, tasks []string) (times sample, err error) {
	for _, task := range tasks {
		began := time.Now()
		s, err := open(ctx, dir)
		if err != nil {
			return nil, err
		}
		_, err = s.search(ctx, space, []string{task})
		times = append(times, millis(time.Since(began)))
		if err = errors.Join(err, s.close()); err != nil {
			return nil, err
		}
	}
	return times, nil
}

// grownMemory spares the minutes of loading a peer that is already heavier than another was with all the lines.
func (m *meter) grownMemory(ctx context.Context, s system, lines, tasks []string) (sample, error) {
	early, err := resident(ctx, s)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(m.peers, func(other string) bool { return early.median() > m.results.median(other, memory) }) {
		m.results.notes = append(m.results.notes, "The memory of "+m.name+" is that with the smaller space, since it was already the heavier peer.")
		return early, nil
	}
	if _, err := s.bulk(ctx, space, lines); err != nil {
		return nil, err
	}
	if _, err := s.search(ctx, space, tasks); err != nil {
		return nil, err
	}
	return resident(ctx, s)
}

func (b *bench) throughput(ctx context.Context, m *meter, open opener, folder string) {
	texts := talk.NewConversation(4).Lines(20 * b.base)
	if m.name == withEncoder {
		texts = texts[:b.base]
	}
	m.with(ctx, open, folder+"-sustained", func(s system) {
		h, _ := s.(*heed)
		m.take(sustained, func() (sample, error) { return h.sustain(ctx, texts) })
	})
	if m.name == plain {
		bare := &meter{bench: b, name: theFloor, err: m.err}
		bare.take(sustained, func() (sample, error) { return floor(ctx, filepath.Join(b.dir, "floor"), texts) })
		m.err = bare.err
	}
}

// Command train rebuilds the models that are embedded in the binary, from the corpus.
// Run it from the repository's root.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/reader/builtin"
	"github.com/heed-project/heed/scripts/corpus"
)

const (
	readerModels = "internal/reader/builtin/models/"
	linkerModels = "internal/linker/models/"
)

// run is one run of the command. With held dialogues it reports on them, and writes nothing.
type run struct {
	dialogues, held []dialogue
	made            []dialogue // recombined from dialogues
	vectors         *vectors
	only            string
}

func main() {
	evaluate := flag.Bool("evaluate", false, "hold out every tenth dialogue, report on those, and write nothing")
	plain := flag.Bool("no-encoder", false, "leave out the two models that need the encoder")
	only := flag.String("only", "edge,span,role,link", "the models to train")
	flag.Parse()
	r := &run{only: *only}
	err := r.load(*evaluate)
	if err == nil && !*plain {
		r.vectors, err = openVectors()
	}
	if err == nil {
		err = errors.Join(r.trainReader(), r.trainLinker())
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (r *run) load(holdOut bool) error {
	paths, _ := filepath.Glob("scripts/corpus/train/*.txt")
	if len(paths) == 0 {
		return errors.New("there is no scripts/corpus/train here; run this from the repository's root")
	}
	var written []corpus.Dialogue
	for _, path := range paths {
		dialogues, err := corpus.Load(path)
		if err != nil {
			return err
		}
		for i, d := range dialogues {
			if holdOut && i%10 == 9 {
				r.held = append(r.held, prepare(d))
			} else {
				r.dialogues, written = append(r.dialogues, prepare(d)), append(written, d)
			}
		}
	}
	for _, d := range augment(written) {
		r.made = append(r.made, prepare(d))
	}
	return nil
}

func (r *run) finish(path string, how recipe, examples, held []example, heads ...[]string) error {
	file := how.fit(examples)
	fmt.Printf("%s: %d examples, %d KB\n", path, len(examples), len(file)>>10)
	if len(held) > 0 {
		report(filepath.Base(path), file, held, heads...)
		return nil
	}
	return os.WriteFile(path, file, 0o644)
}

func (r *run) trainReader() (err error) {
	all := slices.Concat(r.dialogues, r.made)
	heads := [][]string{builtin.Kinds, builtin.Strengths, builtin.Lives, {"unpaid", "paid"}}
	if strings.Contains(r.only, "edge") {
		err = r.finish(readerModels+"edge.bin", edgeRecipe, edgeExamples(all), edgeExamples(r.held), []string{"inside", "edge"})
	}
	if strings.Contains(r.only, "role") && err == nil {
		err = r.finish(readerModels+"role.bin", roleRecipe, roleExamples(all), roleExamples(r.held), strings.Split(builtin.Roles, ""))
	}
	if !strings.Contains(r.only, "span") || err != nil {
		return err
	}
	if err = r.finish(readerModels+"span.bin", spanRecipe, spanExamples(all, nil), spanExamples(r.held, nil), heads...); err != nil || r.vectors == nil {
		return err
	}
	var texts []string
	eachSpan(append(r.held, r.dialogues...), func(t *turn, span builtin.Range, _ []int) { texts = append(texts, t.message.Words(span)) })
	if err := r.vectors.learn(texts); err != nil {
		return err
	}
	return r.finish(readerModels+"sense.bin", senseRecipe, spanExamples(r.dialogues, r.vectors.of), spanExamples(r.held, r.vectors.of), heads...)
}

func (r *run) trainLinker() error {
	set, err := packs.Load("")
	if err != nil || !strings.Contains(r.only, "link") {
		return err
	}
	// Each half of the corpus is tagged by a reader that was trained on the other.
	var halves [2][]dialogue
	for i, d := range r.dialogues {
		halves[i/2%2] = append(halves[i/2%2], d)
	}
	var readers [2]*builtin.Reader
	for i, half := range halves {
		limits := slices.Concat(half, slices.DeleteFunc(slices.Clone(r.made), func(d dialogue) bool { return len(d.turns[0].Spans) > 1 }))
		readers[1-i] = &builtin.Reader{Packs: set, Models: &builtin.Models{
			Span: model.MustDecode(string(spanRecipe.fit(spanExamples(half, nil)))), Role: model.MustDecode(string(roleRecipe.fit(roleExamples(limits)))),
		}}
	}
	groupsOf := func(dialogues []dialogue) []group {
		read := make([][]said, len(dialogues))
		for i, d := range dialogues {
			read[i] = readDialogue(readers[i/2%2], d)
		}
		return linkGroups(&linker.Linker{Packs: set}, dialogues, read)
	}
	groups, held := groupsOf(r.dialogues), groupsOf(r.held)
	names := strings.Split(strings.Replace(signs, " ", "_", 1), "")
	if err := r.finish(linkerModels+"link.bin", linkRecipe, linkExamples(groups), linkExamples(held), names); err != nil || r.vectors == nil {
		return err
	}
	var texts []string
	for _, g := range append(held, groups...) {
		for _, pair := range g.pairs {
			texts = append(texts, pair.Texts[:]...)
		}
	}
	if err := r.vectors.learn(texts); err != nil {
		return err
	}
	for _, g := range append(held, groups...) {
		linker.AddSense(g.pairs, r.vectors.of)
	}
	return r.finish(linkerModels+"sense.bin", linkRecipe, linkExamples(groups), linkExamples(held), names)
}

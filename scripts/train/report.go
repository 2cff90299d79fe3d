package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/heed-project/heed/internal/model"
)

// report prints, for each group of outputs, the loss, the accuracy and each label's precision and recall.
func report(name string, file []byte, examples []example, heads ...[]string) {
	m := model.MustDecode(string(file))
	logits := make([][]float32, len(examples))
	for i := range examples {
		logits[i] = m.Logits(&examples[i].Input)
	}
	offset := 0
	for h, names := range heads {
		right, said, meant := make([]float64, len(names)), make([]float64, len(names)), make([]float64, len(names))
		var loss, correct, total float64
		for i, e := range examples {
			if label := e.labels[h]; label >= 0 {
				p := model.Softmax(logits[i][offset : offset+len(names)])
				best := model.Best(p)
				said[best], meant[label], total, loss = said[best]+1, meant[label]+1, total+1, loss-math.Log(float64(p[label])+1e-9)
				if best == label {
					right[label], correct = right[label]+1, correct+1
				}
			}
		}
		var labels []string
		for i, label := range names {
			labels = append(labels, fmt.Sprintf("%s %.0f/%.0f", label, 100*right[i]/max(said[i], 1), 100*right[i]/max(meant[i], 1)))
		}
		fmt.Printf("%-10s loss %.4f, right %.1f%%: %s\n", name, loss/total, 100*correct/total, strings.Join(labels, ", "))
		offset += len(names)
	}
}

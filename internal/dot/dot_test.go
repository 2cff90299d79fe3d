package dot

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBytesAgreeWithThePlainSum(t *testing.T) {
	random := rand.NewChaCha8([32]byte{1})
	for count := range 9 {
		rows := make([]Row, count+1)
		for i := range rows {
			_, _ = random.Read(rows[i][:])
		}
		got, want := make([]int32, count), make([]int32, count)
		Bytes(&rows[count], rows[:count], got)
		plainBytes(&rows[count], rows[:count], want)
		if !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestFloatsHaveTheBitsOfFourPlainSums(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	numbers := make([]float32, 400)
	for i := range numbers {
		numbers[i] = float32(random.NormFloat64())
	}
	for length := 1; length < 20; length++ {
		for count := range 10 {
			x, stride, got := numbers[300:][:length], length+3, make([]float32, count)
			Floats(x, numbers, stride, got)
			for r := range got {
				var sums lanes
				for i, value := range x {
					lane := i % 4
					if i >= length&^3 {
						lane = 0
					}
					sums[lane] += float32(value * numbers[r*stride+i])
				}
				if want := sums[0] + sums[1] + sums[2] + sums[3]; got[r] != want {
					t.Fatalf("row %d of %d, of length %d: got %v, want %v", r, count, length, got[r], want)
				}
			}
		}
	}
}

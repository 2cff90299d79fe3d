// Package dot multiplies one short vector by many. Every processor gives the same bits, so a ranking
// or a link does not depend on the machine.
package dot

// Width is the length of a Row.
const Width = 128

// Row is a vector of signed bytes.
type Row [Width]byte

// Bytes sets each of out to the product of x with one row.
func Bytes(x *Row, rows []Row, out []int32) {
	if len(rows) > 0 {
		bytes(x, rows, out[:len(rows)])
	}
}

func plainBytes(x *Row, rows []Row, out []int32) {
	for r := range rows {
		var sum int32
		for i, value := range &rows[r] {
			sum += int32(int8(value)) * int32(int8(x[i]))
		}
		out[r] = sum
	}
}

// lanes are the sums of every fourth product.
type lanes [4]float32

// Floats sets each of out to the product of x with one row. A row starts every stride numbers.
func Floats(x, rows []float32, stride int, out []float32) {
	if len(x) == 0 {
		clear(out)
		return
	}
	whole := len(x) &^ 3
	var sums [4]lanes
	for done := 0; done < len(out); done += len(sums) {
		count := min(len(sums), len(out)-done)
		var starts [4]*float32
		for i := range starts {
			starts[i] = &rows[(done+min(i, count-1))*stride:][:len(x)][0]
		}
		if whole > 0 {
			fourRows(&x[0], whole, &starts, &sums)
		}
		for i, sum := range sums[:count] {
			row := rows[(done+i)*stride:]
			for at := whole; at < len(x); at++ {
				sum[0] += float32(x[at] * row[at])
			}
			out[done+i] = sum[0] + sum[1] + sum[2] + sum[3]
		}
	}
}

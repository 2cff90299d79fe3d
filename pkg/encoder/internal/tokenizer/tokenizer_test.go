package tokenizer

import (
	"encoding/base64"
	"encoding/binary"
	"slices"
	"strings"
	"testing"
)

const wordPieceFile = `{
	"added_tokens": [{"id": 2, "content": "[SEP]"}],
	"normalizer": {"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true, "lowercase": true},
	"pre_tokenizer": {"type": "BertPreTokenizer"},
	"post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
	"model": {"unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 8,
		"vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "cafe": 3, "ca": 4, "##s": 5, "$": 6, "茶": 7}}}`

// charMapOfOne is a precompiled normaliser that turns "A" into "ab".
func charMapOfOne() []byte {
	units := make([]uint32, 256)
	units['A'] = 1<<10 | 1<<8 | 'A'
	units['A'^1] = 1 << 31
	data, _ := binary.Append(binary.LittleEndian.AppendUint32(nil, 4*256), binary.LittleEndian, units)
	return append(data, "ab\x00"...)
}

var unigramFile = `{
	"added_tokens": [{"id": 10, "content": "<mask>", "lstrip": true}],
	"normalizer": {"type": "Sequence", "normalizers": [
		{"type": "Precompiled", "precompiled_charsmap": "` + base64.StdEncoding.EncodeToString(charMapOfOne()) + `"},
		{"type": "NFKC"}, {"type": "Replace", "pattern": {"Regex": " {2,}"}, "content": " "}]},
	"pre_tokenizer": {"type": "Sequence", "pretokenizers": [{"type": "Metaspace", "replacement": "▁"}]},
	"post_processor": {"type": "TemplateProcessing", "special_tokens": {"<s>": {"ids": [1]}, "</s>": {"ids": [2]}},
		"single": [{"SpecialToken": {"id": "<s>"}}, {"Sequence": {"id": "A"}}, {"SpecialToken": {"id": "</s>"}}]},
	"model": {"type": "Unigram", "unk_id": 0, "vocab": [["<unk>", 0], ["<s>", 0], ["</s>", 0],
		["\u2581", -1], ["▁a", -2], ["▁ab", -3], ["bc", -2], ["c", -4], ["茶", -3], ["\"", -3]]}}`

func mustParse(tb testing.TB, file string) *Tokenizer {
	tb.Helper()
	parsed, err := Parse([]byte(file))
	if err != nil {
		tb.Fatal(err)
	}
	return parsed
}

func TestEncode(t *testing.T) {
	wordPiece, unigram := mustParse(t, wordPieceFile), mustParse(t, unigramFile)
	for _, c := range []struct {
		why       string
		tokenizer *Tokenizer
		text      string
		want      []int32
	}{
		{"nothing", wordPiece, " ", nil},
		{"case, accents and the longest piece", wordPiece, "CAFÉS", []int32{3, 5}},
		{"symbols and Chinese stand alone", wordPiece, "ca$ca茶", []int32{4, 6, 4, 7}},
		{"an unknown part", wordPiece, "ca cafex", []int32{4, 0}},
		{"too long a word", wordPiece, "cafesssss", []int32{0}},
		{"control characters and bad bytes", wordPiece, "ca\x00\u200b\xfffe", []int32{3}},
		{"an added token", wordPiece, "ca[SEP]ca", []int32{4, 2, 4}},
		{"the limit", wordPiece, "cas cas cas cas", []int32{4, 5, 4, 5, 4}},
		{"the best sum, not the longest piece", unigram, "abc", []int32{4, 6}},
		{"each normaliser", unigram, "A   ａ", []int32{5, 4}},
		{"unknown characters fuse", unigram, `茶xy咖"`, []int32{3, 8, 0, 9}},
		{"an added token takes the space before it", unigram, "a <mask>", []int32{4, 10}},
	} {
		if got, want := c.tokenizer.Encode(c.text, 7), slices.Concat([]int32{1}, c.want, []int32{2}); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", c.why, got, want)
		}
	}
}

func TestParseNamesWhatItCannotFollow(t *testing.T) {
	for _, c := range [][3]string{
		{"Unigram", "BPE", `model "BPE"`},
		{"NFKC", "Nmt", `normalizer "Nmt"`},
		{"Metaspace", "ByteLevel", `pre-tokenizer "ByteLevel"`},
		{"TemplateProcessing", "Other", `post-processor "Other"`},
		{`"unk_id": 0`, `"unk_id": 99`, "unk_id"},
		{`["c", -4]`, `["c"]`, "piece 7"},
	} {
		if _, err := Parse([]byte(strings.Replace(unigramFile, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %q", err, c[2])
		}
	}
}

func FuzzEncode(f *testing.F) {
	f.Add(wordPieceFile, "Cafés [SEP] 茶\xff")
	f.Add(unigramFile, "Abc <mask> e\u0301")
	f.Fuzz(func(t *testing.T, file, text string) {
		parsed, err := Parse([]byte(file))
		if err != nil {
			return
		}
		ids := parsed.Encode(text, 12)
		if len(ids) > 12 || slices.ContainsFunc(ids, func(id int32) bool { return id < 0 || int(id) >= parsed.Size() }) {
			t.Errorf("ids %v of %d", ids, parsed.Size())
		}
	})
}

func FuzzCharMap(f *testing.F) {
	f.Add(charMapOfOne(), "A b")
	f.Fuzz(func(t *testing.T, data []byte, text string) {
		table, err := parseCharMap(data)
		if err == nil && strings.Count(table.normalize(text), "\x00") > strings.Count(text, "\x00") {
			t.Error("a replacement ran past its end")
		}
	})
}

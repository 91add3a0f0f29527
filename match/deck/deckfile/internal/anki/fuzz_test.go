package anki

import (
	"strings"
	"testing"
)

func FuzzTemplate(f *testing.F) {
	f.Add("{{#A}}{{kanji:A}}{{/A}}{{type:B}}", "{{FrontSide}}<hr id=answer>{{^A}}x{{/A}}{{B}}", "猫[ねこ]", "<b>cat</b>", false)
	f.Add("{{cloze:A}}{{#c1}}y{{/c1}}{{cloze:B}}", "", "{{c1::a::b}} {{c2::c}}", "\\(x\\)", true)
	f.Fuzz(func(t *testing.T, front, back, a, b string, isCloze bool) {
		const budget = 1 << 30
		c := &Collection{budget: budget, sampled: true}
		kind := &noteType{isCloze: isCloze, fields: []string{"A", "B"}, templates: map[int64]*template{0: {frontText: front, backText: back}}}
		c.begin(kind, []string{strings.ToValidUTF8(a, ""), strings.ToValidUTF8(b, "")})
		drawn, ok := c.faceOf(0)
		if ok && drawn.question == "" {
			t.Fatalf("a card with no question: %+v", drawn)
		}
		if size := int64(len(drawn.question) + len(drawn.answer)); size > 4*(budget-c.budget) {
			t.Fatalf("%d bytes were drawn, and only %d charged", size, budget-c.budget)
		}
	})
}

func FuzzProtobuf(f *testing.F) {
	f.Add("\x08\x01\x12\x02ab\x1d1234\x2112345678")
	f.Fuzz(func(t *testing.T, message string) {
		if field := protobufField(message, 2); !strings.Contains(message, field) {
			t.Fatalf("%q is no part of the message", field)
		}
	})
}

package decode

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// Excel saves plain CSV in the system's code page, and does not say which code page that is. So
// each code page is tried, and the text is scored by how surprising its letters are, in rough bits.
// The code page with the lowest score wins.

// A codePage is a legacy encoding, with a description of the text that is usually written in it.
type codePage struct {
	name     string
	encoding encoding.Encoding
	rarity   float64 // the surprise of meeting this code page at all
	// alphabets is set for a single-byte code page. For each of its languages it has the letters
	// beyond ASCII, with the most frequent first.
	alphabets []string
	// everyday and frequent are set for a double-byte code page. everyday has the first and last
	// code of the characters in common use, and frequent has a few of the most common.
	everyday [2]string
	frequent string
}

func codePages() []codePage {
	western := strings.Fields("äüöß éèàêçôîâùûïœë óíáéñúü ãçéáíóêõúâôà àèùòéì äåöé øæåé ëéïè ðáíþéóúýæö")
	const russian = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё"
	return []codePage{
		{name: "Windows-1252", encoding: charmap.Windows1252, alphabets: western},
		{name: "Windows-1250", encoding: charmap.Windows1250, rarity: 5, alphabets: strings.Fields(
			"łęąóżśćńź íáěéřžčýšůúňťď áíýčžšéúľťôňäďó éáőöóüíűú čšžćđ ăîşţâ")},
		{name: "Windows-1254", encoding: charmap.Windows1254, rarity: 5, alphabets: []string{"ıüşçğöâi"}},
		{name: "Windows-1257", encoding: charmap.Windows1257, rarity: 7, alphabets: strings.Fields(
			"ėšųžąįūčę āēīšūņļžķčģ äõüöšž")},
		{name: "Macintosh", encoding: charmap.Macintosh, rarity: 6, alphabets: western},
		{name: "Windows-1251", encoding: charmap.Windows1251, rarity: 3, alphabets: []string{
			russian, "оаниівтерскулдмпязьбгчхцйжюшєїщфґ"}},
		{name: "KOI8-R", encoding: charmap.KOI8R, rarity: 8, alphabets: []string{russian}},
		{name: "Windows-1253", encoding: charmap.Windows1253, rarity: 5, alphabets: []string{
			"αοιετνρσκπμλυςηάίέόγωδήύχθφώβξζψϊ"}},
		{name: "Windows-1255", encoding: charmap.Windows1255, rarity: 5, alphabets: []string{
			"יוהלרמאתבשנםעדחקכפסןגטצזךףץ"}},
		{name: "Windows-1256", encoding: charmap.Windows1256, rarity: 5, alphabets: []string{
			"اليمرونبةتدعسكفحهقأجشطصخزضىءإثذغئظآؤپچگک"}},
		{name: "Windows-874", encoding: charmap.Windows874, rarity: 6, alphabets: []string{
			"านรอกเง่ม้ยวัลดีทสิตะปบคหแขพไจชุูือใโำ็์ผถซึศธณษญภฟ"}},
		{name: "GBK", encoding: simplifiedchinese.GBK, rarity: 4, everyday: [2]string{"\xb0\xa1", "\xd7\xf9"},
			frequent: "的一是不了人我在有他这中大来上个们到说子你地出时年生学好天水家小老师书电车吃"},
		{name: "Big5", encoding: traditionalchinese.Big5, rarity: 5, everyday: [2]string{"\xa4\x40", "\xc6\x7e"},
			frequent: "的一是不了人我在有他這中大來上個們到說子你地出時年生學好天水家小老師書電車吃"},
		{name: "Shift_JIS", encoding: japanese.ShiftJIS, rarity: 4, everyday: [2]string{"\x88\x9f", "\x98\x72"},
			frequent: "日人大年本中生学水食"},
		{name: "EUC-KR", encoding: korean.EUCKR, rarity: 5, everyday: [2]string{"\xb0\xa1", "\xc8\xfe"},
			frequent: "다이하는의에가고을지기사리로자한어시도아나수대인정구부서요해보주일학교생물"},
	}
}

// guessCodePage returns the code page that makes the most sense of the lines that are not UTF-8.
func guessCodePage(text string) codePage {
	const enough = 16 << 10
	var evidence strings.Builder
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) && evidence.Len() < enough {
			evidence.WriteString(line[:min(len(line), enough)])
		}
	}
	var best codePage
	least := math.Inf(1)
	for _, page := range codePages() {
		if bits := page.rarity + page.surprise(evidence.String()); bits < least {
			best, least = page, bits
		}
	}
	return best
}

func (p codePage) surprise(raw string) float64 {
	text, _ := p.encoding.NewDecoder().String(raw) // what does not decode becomes U+FFFD
	if p.alphabets == nil {
		return p.surpriseOfIdeographs(text)
	}
	least := math.Inf(1)
	for _, alphabet := range p.alphabets {
		least = min(least, surpriseOfLetters(text, []rune(alphabet)))
	}
	return least
}

const (
	foreignLetter = 10 // a loan word, or a list with several languages
	oddity        = 8
	impossible    = 24
	commonMarks   = "‘’“”„«»–—…•°€£§¿¡×·²³½\u00a0،؟"
)

func surpriseOfLetters(text string, alphabet []rune) (bits float64) {
	previous := ' '
	for _, r := range text {
		rank := slices.Index(alphabet, unicode.ToLower(r))
		switch {
		case r < utf8.RuneSelf:
		case rank >= 0:
			bits += 3 + float64(rank)/7
		case strings.ContainsRune(commonMarks, r):
			bits += 6
		case unicode.IsLetter(r) || unicode.IsMark(r):
			bits += foreignLetter
		case unicode.IsGraphic(r) && r != utf8.RuneError:
			bits += 13
		default:
			bits += impossible
		}
		if max(previous, r) >= utf8.RuneSelf {
			bits += surpriseOfNeighbours(previous, r)
		}
		previous = r
	}
	return bits
}

// surpriseOfNeighbours scores two adjacent characters. A word usually keeps to one script and one
// letter case, and a Latin word seldom has two accents in a row.
func surpriseOfNeighbours(a, b rune) (bits float64) {
	first, second := chars.ScriptOf(a), chars.ScriptOf(b)
	switch {
	case first == chars.NoScript || second == chars.NoScript:
		return 0
	case first != second:
		bits = oddity
	case first == chars.Latin && min(a, b) >= utf8.RuneSelf:
		bits = oddity / 2
	}
	if unicode.IsLower(a) && unicode.IsUpper(b) || strings.ContainsRune("ςםןךףץة", a) { // letters that end a word
		bits += oddity
	} else if unicode.IsUpper(b) {
		bits++
	}
	return bits
}

func (p codePage) surpriseOfIdeographs(text string) (bits float64) {
	encoder, previous := p.encoding.NewEncoder(), ' '
	for _, r := range text {
		if r >= utf8.RuneSelf {
			code, _ := encoder.String(string(r)) // a character that has no code is not an everyday one
			bits += p.surpriseOfIdeograph(r, code)
		}
		before, now := chars.ScriptOf(previous), chars.ScriptOf(r)
		if before != now && min(before, now) == chars.Latin {
			bits += oddity
		}
		previous = r
	}
	return bits
}

func (p codePage) surpriseOfIdeograph(r rune, code string) float64 {
	first, last := p.everyday[0], p.everyday[1]
	// Where the block starts at a second byte of A1, codes with a lower second byte are later
	// additions.
	isEveryday := len(code) == 2 && first <= code && code <= last && (code[1] >= 0xa1 || first[1] != 0xa1)
	switch {
	case strings.ContainsRune(p.frequent+"、。，！？（）ー～\u3000", r):
		return 7
	case len(code) == 2 && unicode.In(r, unicode.Hiragana, unicode.Katakana) && p.encoding == japanese.ShiftJIS:
		return 7
	case isEveryday && unicode.Is(unicode.Hangul, r):
		return 10
	case isEveryday:
		return 11
	case r == utf8.RuneError:
		return impossible
	case len(code) == 1: // half-width kana
		return 12
	}
	return 19
}

// decode turns text into UTF-8. A file that two programs have edited may have lines that are UTF-8
// already, and those lines are kept. A short line in a double-byte code page can look like UTF-8 by
// chance, though. So with a double-byte code page every line is decoded, unless the file is mostly
// UTF-8.
func (p codePage) decode(text string, log *note.Log) string {
	wholly := p.alphabets == nil && !isMostlyUTF8(text)
	var decoded strings.Builder
	decoder, number := p.encoding.NewDecoder(), 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) || wholly && !isASCII(line) {
			log.AddChoice(number, note.GuessedEncoding, p.name)
			body, ended := strings.CutSuffix(line, "\n")
			line, _ = decoder.String(body)
			if ended {
				line += "\n"
			}
		}
		decoded.WriteString(line)
	}
	return decoded.String()
}

func isMostlyUTF8(text string) bool {
	valid, invalid := 0, 0
	for line := range strings.Lines(text) {
		if !utf8.ValidString(line) {
			invalid++
		} else if !isASCII(line) {
			valid++
		}
	}
	const timesAsMany = 4
	return valid > timesAsMany*invalid
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}

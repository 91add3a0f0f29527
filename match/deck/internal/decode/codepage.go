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

// Excel saves plain CSV in the system's code page, and does not say which. The
// guess is the one under which the text is least surprising, in rough bits.

// A codePage is a legacy encoding, and what text in it is like.
type codePage struct {
	name     string
	encoding encoding.Encoding
	rarity   float64 // the surprise of the code page itself
	// alphabets has, for each language of a code page of single bytes, its
	// letters beyond ASCII, with the most frequent first.
	alphabets []string
	// everyday has, for a code page of double bytes, the first and last code of
	// its everyday characters, and frequent a few that are more so.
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
		{name: "Windows-1257", encoding: charmap.Windows1257, rarity: 7, alphabets: strings.Fields("ėšųžąįūčę āēīšūņļžķčģ äõüöšž")},
		{name: "Macintosh", encoding: charmap.Macintosh, rarity: 6, alphabets: western},
		{name: "Windows-1251", encoding: charmap.Windows1251, rarity: 3, alphabets: []string{russian, "оаниівтерскулдмпязьбгчхцйжюшєїщфґ"}},
		{name: "KOI8-R", encoding: charmap.KOI8R, rarity: 8, alphabets: []string{russian}},
		{name: "Windows-1253", encoding: charmap.Windows1253, rarity: 5, alphabets: []string{"αοιετνρσκπμλυςηάίέόγωδήύχθφώβξζψϊ"}},
		{name: "Windows-1255", encoding: charmap.Windows1255, rarity: 5, alphabets: []string{"יוהלרמאתבשנםעדחקכפסןגטצזךףץ"}},
		{name: "Windows-1256", encoding: charmap.Windows1256, rarity: 5, alphabets: []string{"اليمرونبةتدعسكفحهقأجشطصخزضىءإثذغئظآؤپچگک"}},
		{name: "Windows-874", encoding: charmap.Windows874, rarity: 6, alphabets: []string{"านรอกเง่ม้ยวัลดีทสิตะปบคหแขพไจชุูือใโำ็์ผถซึศธณษญภฟ"}},
		{name: "GBK", encoding: simplifiedchinese.GBK, rarity: 4, everyday: [2]string{"\xb0\xa1", "\xd7\xf9"}, frequent: "的一是不了人我在有他这中大来上个们到说子你地出时年生学好天水家小老师书电车吃"},
		{name: "Big5", encoding: traditionalchinese.Big5, rarity: 5, everyday: [2]string{"\xa4\x40", "\xc6\x7e"}, frequent: "的一是不了人我在有他這中大來上個們到說子你地出時年生學好天水家小老師書電車吃"},
		{name: "Shift_JIS", encoding: japanese.ShiftJIS, rarity: 4, everyday: [2]string{"\x88\x9f", "\x98\x72"}, frequent: "日人大年本中生学水食"},
		{name: "EUC-KR", encoding: korean.EUCKR, rarity: 5, everyday: [2]string{"\xb0\xa1", "\xc8\xfe"}, frequent: "다이하는의에가고을지기사리로자한어시도아나수대인정구부서요해보주일학교생물"},
	}
}

// guessCodePage judges the lines of text that are not UTF-8.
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

// surpriseOfNeighbours knows that words keep to one script and one case, and
// that Latin ones have few accents in a row.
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
		if chars.ScriptOf(previous) != chars.ScriptOf(r) && min(chars.ScriptOf(previous), chars.ScriptOf(r)) == chars.Latin {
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

// decode turns text into UTF-8. A file that two programs have edited may have lines that are
// UTF-8 already, and those lines stay. But a short line of double bytes can pass for UTF-8, so
// a code page of double bytes is decided for the whole file.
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

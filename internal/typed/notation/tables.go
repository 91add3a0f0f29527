package notation

import "strings"

// This file has all that is particular to a language. With each new entry, add a row to
// ../testdata/more-answers.tsv.

// A language has its articles, and its ways to make a feminine form. Each entry stands between spaces.
type language struct {
	// articles has the masculine ones with their feminine after a slash, and the others alone.
	articles string
	// endings has the end of a masculine word, a slash, and the end that takes its place.
	// The first entry that fits a card is used.
	endings string
}

const (
	englishArticles = "the a an"
	germanArticles  = "der die das" // the definite ones, which also begin a relative clause
)

var languages = []language{
	{articles: englishArticles},
	{ // German
		articles: "der/die ein/eine die das eine",
		endings:  "e/in e/innen /in /innen",
	},
	{articles: "de het een"}, // Dutch
	{ // French
		articles: "le/la un/une la les une des l'",
		endings: "eux/euse teur/trice eur/euse eur/eure ier/ière er/ère eau/elle ou/olle if/ive ef/ève f/ve " +
			"ien/ienne en/enne on/onne n/nne el/elle l/lle et/ette t/tte et/ète os/osse as/asse " +
			"oux/ouse oux/ouce x/sse c/che ic/ique ec/ecque g/gue e/esse " +
			"é/ée i/ie u/ue d/de l/le n/ne r/re t/te ais/aise ois/oise",
	},
	{ // Spanish
		articles: "el/la los/las un/una unos/unas la las una unas",
		endings:  "o/a os/as e/a or/ora ores/oras ol/ola án/ana és/esa ín/ina ón/ona uz/uza tor/triz",
	},
	{ // Italian
		articles: "il/la lo/la i/le gli/le un/una uno/una la le una l' un'",
		endings:  "o/a e/a tore/trice e/essa",
	},
	{ // Portuguese
		articles: "o/a os/as um/uma uns/umas a as uma umas",
		endings:  "o/a os/as or/ora ol/ola ês/esa ão/ã eu/eia tor/triz",
	},
}

// prepositions are articles in one language and prepositions in another. In brackets, they are taken for prepositions.
const prepositions = "de a"

// amounts follow an article that belongs to no noun, as in "un peu fatigué(e)".
const amounts = "peu poco pouco po'"

// The endings that are known although they are printed with no dash.
const (
	// addedEndings are simply added to their word, as in "jede/r/s" or "lekker(e)".
	addedEndings = "e n r s"
	// germanPlurals follow an article and a noun, as in "das Kind, er".
	germanPlurals = "e n en er s se nen"
	// latinEndings are written as a language's endings are, but no form is made from them.
	latinEndings = "us/a er/a is/e a/ae us/i us/ī um/i um/ī er/i er/ī"
	// endingsThatAreWords are taken for words when they follow a comma, as in "tot, te".
	endingsThatAreWords = "de in innen le te"
	// noStemsOfA end as words do that take the ending "a", but in "por, a" that is another word.
	noStemsOfA = "for per por"
)

// separablePrefixes begin the German verbs that a book prints as "an/rufen".
const separablePrefixes = "ab an auf aus bei dar durch ein fern fest fort her heraus herein herunter " +
	"hin hinaus hinein hinunter hoch los mit nach statt teil um vor vorbei weg weiter zu zurück zusammen"

// noVerbs end as a German verb does, and may be the alternative to a prefix, as in "um/gegen".
const noVerbs = "gegen entgegen wegen neben zwischen oben unten innen außen drinnen draußen hinten " +
	"einen keinen offen geschlossen verschwunden"

// placeholders has each placeholder in full, and after it its other spellings, without their last dot.
// Only small letters count, as Sb is also antimony.
var placeholders = []struct{ inFull, abbreviations string }{
	{"somebody|someone", "sb smb s.b s.o"},
	{"somebody's|someone's", "sb's sb.'s s.o.'s"},
	{"something", "sth smth s.th s.t"},
	{"etwas", "etw"},
	{"jemand", "jd jmd"},
	{"jemanden", "jn jdn jmdn"},
	{"jemandem", "jm jdm jmdm"},
	{"jemandes", "js jds jmds"},
	{"iemand", "iem"},
	{"iets", ""},
	{"quelqu'un", "qn qqn"},
	{"quelque chose", "qc qch qqc qqch"},
	{"alguien", "algn"},
	{"algo", ""},
}

// elses make a placeholder the word to be learned, as in "something else".
const elses = "else anderes anders más"

// The labels of grammar. Words such as "art" and "sing" are left out, as a sentence may end with them.
const (
	// bareLabels need no dot, but must be in small letters.
	bareLabels = "m f n pl mpl fpl npl nm nf"
	// dottedLabels are genders, numbers and word classes that need their dot.
	dottedLabels = "nt masc fem neut sg plur inv v vb vt vi tr intr refl irr " +
		"adj adv prep präp conj konj pron subst interj num"
	// cases are the cases and moods that may follow a "+".
	cases = "nom gen dat acc akk abl d g nominative genitive dative accusative ablative " +
		"nominativ genitiv dativ akkusativ ablativ " +
		"subj subjunctive subjonctif subjuntivo conjuntivo congiuntivo konj konjunktiv conj " +
		"ind indic indicative indicatif indicativo indikativ " +
		"inf infinitive infinitif infinitivo infinito infinitiv ger gerund gerundio"
)

// functions begin a formula when an x or an angle follows them.
const functions = "sin cos tan cot sec csc ln lg log exp sqrt"

// twoLetterElements are those that the ions of a school book have.
const twoLetterElements = "Cl Br Mn Cr Se Si Al Fe"

// has reports whether word is an entry of a table.
func has(table, word string) bool {
	for entry := range strings.SplitSeq(table, " ") {
		if entry == word {
			return true
		}
	}
	return false
}

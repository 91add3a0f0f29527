// Package vocab knows the words that people use as the titles of columns and units, in many
// languages.
package vocab

import (
	_ "embed" // the names of languages
	"strings"
	"sync"

	"github.com/guessing/guessing/match/deck/internal/chars"
)

// A Role is what the name of a column says that it is for.
type Role int

// The roles that a column can have.
const (
	Unnamed Role = iota
	QuestionRole
	AnswerRole
	SideRole  // the question or the answer, as the name of a language may be
	AsideRole // neither the question nor the answer
)

// A Concept is what a name means, whatever its language. A row with two names for the same concept,
// such as "word,Wort", is a card and not a header.
type Concept struct {
	Role Role
	key  string
}

// headerWords has a line for each concept, in lower case and without a plural s.
var headerWords = map[Role]string{
	QuestionRole: `question|front|term|word|q|prompt|phrase|vocabulary|vocab|side 1|expression|headword|lemma|` +
		`source|original|frage|vorderseite|begriff|wort|wörter|vokabel|vokabeln|pregunta|término|` +
		`palabra|anverso|domanda|parola|termine|fronte|pergunta|palavra|termo|frente|recto|terme|mot|` +
		`vraag|woord|pytanie|słowo|słówko|otázka|slovo|fråga|soru|kelime|kata|từ|вопрос|слово|слова|` +
		`термин|питання|λέξη|ερώτηση|単語|英単語|語句|語彙|用語|問題|質問|表面|单词|词语|词汇|生词|` +
		`问题|正面|單字|單詞|詞彙|단어|질문|문제|앞면|كلمة|الكلمة|سؤال|السؤال|מילה|שאלה|शब्द|प्रश्न|` +
		`คำศัพท์`,
	AnswerRole: `answer|back|definition|translation|a|response|meaning|side 2|gloss|solution|target|antwort|` +
		`rückseite|bedeutung|übersetzung|lösung|respuesta|definición|significado|traducción|reverso|` +
		`risposta|significato|traduzione|definizione|retro|resposta|tradução|definição|verso|` +
		`définition|réponse|traduction|signification|sens|antwoord|vertaling|betekenis|odpowiedź|` +
		`tłumaczenie|znaczenie|odpověď|překlad|svar|översättning|cevap|anlam|çeviri|arti|nghĩa|ответ|` +
		`перевод|значение|определение|відповідь|переклад|μετάφραση|απάντηση|意味|訳|和訳|日本語訳|` +
		`答え|解答|定義|裏面|意思|释义|含义|翻译|答案|背面|解释|釋義|翻譯|뜻|의미|번역|정답|답|뒷면|` +
		`معنى|المعنى|ترجمة|الترجمة|جواب|الجواب|תרגום|תשובה|अर्थ|उत्तर|ความหมาย`,
	SideRole: `country|land|país|pays|paese|страна|国|国家
capital|capital city|hauptstadt|capitale|столица|首都
kanji|hanzi|character|simplified|traditional|漢字|汉字|한자
state|bundesland
name|nombre|nom|nome|имя|название|名前
symbol|símbolo|symbole|символ
abbreviation|acronym|abkürzung
description|explanation|beschreibung|erklärung|descripción|описание|説明
infinitive|base form|infinitiv|infinitivo|infinitif
past simple|simple past|past tense|präteritum
text`,
	AsideRole: `id|#|no|nr|n°|№|num|number|index|rank|nummer|número|numéro|numero|номер|番号|序号|编号|번호
note|comment|remark|extra|hint|notiz|anmerkung|nota|примечание|備考|备注|메모
example|sentence|beispiel|beispielsatz|ejemplo|exemple|esempio|exemplo|пример|例文|例句|예문
tag|category|topic|kategorie|thema|categoría|catégorie|категория|тема|分類
unit|lesson|chapter|week|module|section|deck|lektion|kapitel|woche|einheit|` +
		`lección|unidad|semana|capítulo|leçon|unité|semaine|chapitre|` +
		`lezione|unità|settimana|capitolo|урок|неделя|глава|課
level|cefr|hsk|jlpt|niveau|nivel|уровень|レベル
gender|article|genus|artikel|género|genre|род
part of speech|pos|type|wortart|часть речи|品詞|词性|품사
reading|pinyin|romaji|kana|hiragana|furigana|読み|読み方|よみ|ふりがな|拼音
pronunciation|transcription|ipa|aussprache|транскрипция|音标|발음
image|picture|bild|imagen|картинка|画像
audio|sound|音声
link|url`,
}

var concepts = sync.OnceValue(func() map[string]Concept {
	byWord := map[string]Concept{}
	for role, lines := range headerWords {
		for line := range strings.SplitSeq(lines, "\n") {
			for word := range strings.SplitSeq(line, "|") {
				byWord[word] = Concept{role, line}
			}
		}
	}
	return byWord
})

// languages has a line for each language: its code, and then its codes and names between bars. A
// test generates the file from Unicode's CLDR, because linking the CLDR's tables would add
// megabytes to every importer.
//
//go:embed languages.txt
var languages string

// BareName returns the form in which a cell is looked up as a name. It returns "" if the cell is
// too long to be a name.
func BareName(cell string) string {
	const longest = 100
	if len(cell) > longest {
		return ""
	}
	name, _, _ := strings.Cut(strings.ToLower(chars.Clean(cell)), " (") // as in "Term (German)"
	if name == "#" {
		return name
	}
	return strings.Trim(name, "#*:. ")
}

func wordConcept(name string) Concept {
	c, ok := concepts()[name]
	if !ok && len(name) > 2 {
		c = concepts()[strings.TrimSuffix(name, "s")]
	}
	return c
}

func languageConcept(name string) Concept {
	at := strings.Index(languages, "|"+name+"|")
	if at < 0 || strings.Contains(name, "|") {
		return Concept{}
	}
	line := languages[strings.LastIndexByte(languages[:at], '\n')+1:]
	return Concept{SideRole, languagePrefix + line[:strings.IndexByte(line, '|')]}
}

const languagePrefix = "language "

// IsSide reports whether a column of that name could hold questions or answers.
func (c Concept) IsSide() bool { return c.Role != Unnamed && c.Role != AsideRole }

// Means reports whether c is what this English word means.
func (c Concept) Means(word string) bool { return c == concepts()[word] }

// IsLanguage reports whether c is a language.
func (c Concept) IsLanguage() bool { return strings.HasPrefix(c.key, languagePrefix) }

// ConceptOf returns what a cell would mean as the name of a column.
func ConceptOf(cell string) Concept {
	single := func(name string) Concept {
		if c := wordConcept(name); c.Role != Unnamed {
			return c
		}
		return languageConcept(name)
	}
	name := BareName(cell)
	if c := single(name); c.Role != Unnamed {
		return c
	}
	// Two names, as in "German word" or "example_en".
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '_' })
	if len(words) != 2 || len(words[0]) < 2 {
		return Concept{}
	}
	first, second := single(words[0]), single(words[1])
	switch {
	case first.Role == Unnamed || second.Role == Unnamed:
		return Concept{}
	case second.Role == AsideRole, second.IsLanguage() && first.Role != AsideRole:
		return second
	}
	return first
}

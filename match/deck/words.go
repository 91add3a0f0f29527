package deck

import (
	_ "embed" // the names of languages
	"strings"
	"sync"
)

// A role is what the name of a column says that it is for.
type role int

const (
	unnamed role = iota
	questionRole
	answerRole
	sideRole  // either of the two, as a language is
	asideRole // neither
)

// A concept is what a name means, in whichever language it is written. Two
// names for one concept are a card and no header, as in "word,Wort".
type concept struct {
	role role
	key  string
}

// headerWords has a line for each concept, in lower case and without a plural s.
var headerWords = map[role]string{
	questionRole: `question|front|term|word|q|prompt|phrase|vocabulary|vocab|side 1|expression|headword|lemma|source|original|` +
		`frage|vorderseite|begriff|wort|wörter|vokabel|vokabeln|pregunta|término|palabra|anverso|domanda|parola|termine|fronte|` +
		`pergunta|palavra|termo|frente|recto|terme|mot|vraag|woord|pytanie|słowo|słówko|otázka|slovo|fråga|soru|kelime|kata|từ|` +
		`вопрос|слово|слова|термин|питання|λέξη|ερώτηση|単語|英単語|語彙|用語|問題|質問|表面|单词|词语|词汇|生词|问题|正面|單字|單詞|詞彙|` +
		`단어|질문|문제|앞면|كلمة|الكلمة|سؤال|السؤال|מילה|שאלה|शब्द|प्रश्न|คำศัพท์`,
	answerRole: `answer|back|definition|translation|a|response|meaning|side 2|gloss|solution|target|` +
		`antwort|rückseite|bedeutung|übersetzung|lösung|respuesta|definición|significado|traducción|reverso|risposta|significato|traduzione|` +
		`definizione|retro|resposta|tradução|definição|verso|définition|réponse|traduction|signification|sens|antwoord|vertaling|betekenis|` +
		`odpowiedź|tłumaczenie|znaczenie|odpověď|překlad|svar|översättning|cevap|anlam|çeviri|arti|nghĩa|ответ|перевод|значение|определение|` +
		`відповідь|переклад|μετάφραση|απάντηση|意味|訳|和訳|日本語訳|答え|解答|定義|裏面|意思|释义|含义|翻译|答案|背面|解释|釋義|翻譯|` +
		`뜻|의미|번역|정답|답|뒷면|معنى|المعنى|ترجمة|الترجمة|جواب|الجواب|תרגום|תשובה|अर्थ|उत्तर|ความหมาย`,
	sideRole: `country|land|país|pays|paese|страна|国|国家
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
	asideRole: `id|#|no|nr|n°|№|num|number|index|rank|nummer|número|numéro|numero|номер|番号|序号|编号|번호
note|comment|remark|extra|hint|notiz|anmerkung|nota|примечание|備考|备注|메모
example|sentence|beispiel|beispielsatz|ejemplo|exemple|esempio|exemplo|пример|例文|例句|예문
tag|category|topic|kategorie|thema|categoría|catégorie|категория|тема|分類
unit|lesson|chapter|lektion|kapitel|lección|leçon|урок|課
level|cefr|hsk|jlpt|niveau|nivel|уровень|レベル
gender|article|genus|artikel|género|genre|род
part of speech|pos|type|wortart|часть речи|品詞|词性|품사
reading|pronunciation|transcription|ipa|pinyin|romaji|kana|hiragana|furigana|aussprache|транскрипция|読み|読み方|よみ|ふりがな|拼音|音标|발음
image|picture|bild|imagen|картинка|画像
audio|sound|音声
link|url`,
}

var concepts = sync.OnceValue(func() map[string]concept {
	byWord := map[string]concept{}
	for role, lines := range headerWords {
		for line := range strings.SplitSeq(lines, "\n") {
			for word := range strings.SplitSeq(line, "|") {
				byWord[word] = concept{role, line}
			}
		}
	}
	return byWord
})

// languages has a line for each: its code, and then its codes and names between
// bars. It is made from Unicode's CLDR by a test, because linking all of that
// would add megabytes to every importer.
//
//go:embed languages.txt
var languages string

// bareName returns what is looked up of a cell, or "" if that is too long for a name.
func bareName(cell string) string {
	const longest = 100
	if len(cell) > longest {
		return ""
	}
	name, _, _ := strings.Cut(strings.ToLower(clean(cell)), " (") // as in "Term (German)"
	if name == "#" {
		return name
	}
	return strings.Trim(name, "#*:. ")
}

func wordConcept(name string) concept {
	c, ok := concepts()[name]
	if !ok && len(name) > 2 {
		c = concepts()[strings.TrimSuffix(name, "s")]
	}
	return c
}

func languageConcept(name string) concept {
	at := strings.Index(languages, "|"+name+"|")
	if at < 0 || strings.Contains(name, "|") {
		return concept{}
	}
	line := languages[strings.LastIndexByte(languages[:at], '\n')+1:]
	return concept{sideRole, languagePrefix + line[:strings.IndexByte(line, '|')]}
}

const languagePrefix = "language "

func (c concept) isLanguage() bool { return strings.HasPrefix(c.key, languagePrefix) }

// conceptOf returns what a cell would mean as the name of a column.
func conceptOf(cell string) concept {
	single := func(name string) concept {
		if c := wordConcept(name); c.role != unnamed {
			return c
		}
		return languageConcept(name)
	}
	name := bareName(cell)
	if c := single(name); c.role != unnamed {
		return c
	}
	// Two names, as in "German word" or "example_en".
	words := strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == '_' })
	if len(words) != 2 || len(words[0]) < 2 {
		return concept{}
	}
	first, second := single(words[0]), single(words[1])
	switch {
	case first.role == unnamed || second.role == unnamed:
		return concept{}
	case second.role == asideRole, second.isLanguage() && first.role != asideRole:
		return second
	}
	return first
}

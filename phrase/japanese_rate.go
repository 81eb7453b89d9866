package phrase

// japaneseRate is for ratings.
var japaneseRate = table{
	"the score is %.40q; expected a number from 0 to 100, such as 7.2": "難易度が%.40qです。7.2のような0から100までの数にしてください",
}

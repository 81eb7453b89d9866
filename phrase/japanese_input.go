package phrase

// japaneseInput is for the errors of the format package.
var japaneseInput = table{
	"found %d rows; expected %d": "行が%d行あります。正しくは%d行です",
}

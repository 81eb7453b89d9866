package phrase

import (
	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// Level returns a level's name, or "" if it is not one of the levels.
func (l Language) Level(level sudoku.Level) string {
	return l.word(map[sudoku.Level]text{
		sudoku.Easy:    message.New("easy"),
		sudoku.Medium:  message.New("medium"),
		sudoku.Hard:    message.New("hard"),
		sudoku.Expert:  message.New("expert"),
		sudoku.Extreme: message.New("extreme"),
	}[level])
}

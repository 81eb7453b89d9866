package format

import (
	"fmt"
	"strings"
	"testing"
)

// cellList returns a 9×9 puzzle as a list, with a pattern for a given and one for a blank. In
// them @ is the digit, #S the solution's, Y and X count from 0, and #R and #C from 1.
// An empty pattern is left out.
func cellList(puzzle, given, blank string) []string {
	var cells []string
	for i, digit := range puzzle {
		pattern := given
		if digit == '.' {
			pattern = blank
		}
		n := func(n int) string { return fmt.Sprint(n) }
		filler := strings.NewReplacer("@", string(digit), "Y", n(i/9), "X", n(i%9), "#R", n(i/9+1), "#C", n(i%9+1), "#S", classicSolved[i:i+1])
		if pattern != "" {
			cells = append(cells, filler.Replace(pattern))
		}
	}
	return cells
}

func jsonList(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func jsonRows(cells []string) string {
	var rows []string
	for i := 0; i < len(cells); i += 9 {
		rows = append(rows, jsonList(cells[i:i+9]))
	}
	return jsonList(rows)
}

// withPuzzles replaces each $NAME in JSON, and turns its single quotes into double ones.
func withPuzzles(text string) string {
	return strings.NewReplacer(
		"'", `"`, "$A", `"`+strings.ReplaceAll(classic, ".", "0")+`"`, "$B", `"`+second+`"`, "$S", `"`+classicSolved+`"`,
		"$E", `"1`+strings.Repeat(".", 80)+`"`,
		"$CUT", `"`+second[1:]+`"`, "$ROWS", jsonRows(cellList(classic, "@", "0")), "$FLAT", jsonList(cellList(classic, "@", "null")),
		"$FULL", jsonRows(cellList(classicSolved, "@", "")), "$LINES", "["+strings.ReplaceAll(lay(classic, ".", "", `"@",`), "\n", "")+"]",
	).Replace(text)
}

func foreignCases() map[string]string {
	both := classic + " | " + second
	flat := func(given, blank string) string { return jsonList(cellList(classic, given, blank)) }
	rows := func(given, blank string) string { return jsonRows(cellList(classic, given, blank)) }
	const refused = " may change the solutions"
	cases := map[string]string{
		`{'id':7,'mission':$A,'solution':$S,'win_rate':51.2}`:                               classic,
		`{'solved_board':$FULL,'board':$ROWS,'size':9,'clues':30}`:                          classic,
		`{'grid':$LINES,'variant':'classic','cages':[],'isDiagonal':false}`:                 classic,
		`{'new':{'grids':[{'value':$ROWS,'solution':$FULL}],'message':'OK'}}`:               classic,
		`{'easy':{'puzzle_id':1,'puzzle_data':{'puzzle':$FLAT}},'hard':{'puzzle':$B}}`:      both,
		`{'date':'2024-01-02 03:04:05','levels':{'easy':[$A],'hard':[$B]}}`:                 both,
		`{'puzzles':[{'givens':$A},{'question':$B}]}`:                                       both,
		`[{'number':1,'puzzle':$A},{'number':2,'puzzle':$B}]`:                               both,
		`{'quizzes':{'0':$A,'1':$B},'solutions':{'0':$S,'1':$S}}`:                           both,
		`{'0':{'quizzes':$A},'1':{'quizzes':$B}}`:                                           both,
		`{'columns':['id','solution','puzzle'],'index':[0,1],'data':[[1,$S,$A],[2,$S,$B]]}`: both,
		`{'columns':[0,1,2,3,4,5,6,7,8],'index':[0,1,2,3,4,5,6,7,8],'data':$ROWS}`:          classic,
		`{'input':$ROWS,'output':$FULL}`:                                                    classic,
		`{'番号':1,'問題':$A,'解答':$S}`:                                                          classic,
		`{'id':{'0':4,'1':5},'puzzle':{'0':$A,'1':$B}}`:                                     both,
		`{'puzzle':` + strings.ReplaceAll(classic, ".", "0") + `}`:                          classic,
		`{'puzzle':'','solution':$S}`:                                                       `1: field "puzzle": found ""; expected a puzzle`,
		`{'kind':'classic','puzzle':$A}`:                                                    classic,
		`{'puzzle':'` + four + `'}`:                                                         four,

		`{'puzzle':$CUT,'solution':$S}`:                                   `1: field "puzzle": found 80 cells`,
		`{'quizzes':{'0':$CUT,'1':$B}}`:                                   `1: field "0": found 80 cells | ` + second,
		`{'solution':$S}`:                                                 `1: the field "givens" is missing`,
		`{'givens':$A,'id':1}`:                                            `1: the field "id" is unknown`,
		`{'given':$A}`:                                                    `1: the field "given" is unknown; did you mean givens?`,
		`{'puzzle':$A,'cages':[{'sum':3}]}`:                               `1: the field "cages"` + refused,
		`{'puzzle':$A,'regions':$S}`:                                      `1: the field "regions"` + refused,
		`{'puzzle':$A,'antiKnight':true}`:                                 `1: the field "antiKnight"` + refused,
		`{'puzzle':$A,'meta':{'type':'Killer'}}`:                          `1: the field "type"` + refused,
		`{'constraints':[1],'all':[{'board':$A}]}`:                        `1: the field "constraints"` + refused,
		`{'puzzles':[$A],'rules':['diagonal']}`:                           `1: the field "rules"` + refused,
		`{'columns':['puzzle','cages'],'data':[[$A,null],[$B,'3:r1c1']]}`: classic + ` | 1: the field "cages"` + refused,
	}
	for text, want := range map[string]string{
		flat(`{'val':@}`, `{'val':null}`):                                           classic,
		jsonList(cellList(second, `{'value':'@'}`, `{}`)):                           second,
		strings.ReplaceAll(flat(`{'v':@}`, `{'v':0}`), ",", ",\n "):                 classic,
		`{'size':9,'grid':` + rows(`{'value':@,'fixed':true}`, `{'value':0}`) + `}`: classic,
		`{'cells':` + rows(`{'digit':@,'notes':[]}`, `null`) + `}`:                  classic,
		rows(`{'value':@,'isGiven':true}`, `{'value':#S,'isGiven':false}`):          classic,
		rows(`{'value':@,'fixed':true}`, `{'value':#S}`):                            classic,
		rows(`{'value':@,'editable':false}`, `{'value':#S,'editable':true}`):        classic,
		rows(`{'value':@,'initial':@}`, `{'value':#S,'initial':0}`):                 classic,
		rows(`{'value':@,'hidden':false}`, `{'value':#S,'hidden':true}`):            classic,
		flat(`{'row':#R,'col':#C,'value':@}`, `{'row':#R,'col':#C}`):                classic,
		`{'size':'9','squares':` + flat(`{'x':X,'y':Y,'value':@}`, "") + `}`:        classic,
		"[" + flat(`{'v':@}`, `{'v':0}`) + "," + rows(`{'v':@}`, `{'v':0}`) + "]":   classic + " | " + classic,
		jsonList(cellList(classic, `{'v':@}`, `{'v':0}`)[1:]):                       "1: found 80 cells; expected 81",
		flat(`{'v':@,'cage':Y}`, `{'v':0}`):                                         `1: the field "cage"` + refused,
		flat(`{'v':@,'row':0,'col':X}`, ""):                                         "1: r1c1 is repeated",
		flat(`{'v':@,'index':X}`, `{'index':X}`):                                    "1: the cells are not in the order",
		`{'size':4,'cells':[{'row':1,'col':2,'value':3}]}`:                          `1: field "cells": it is not clear whether`,
		`[{'r':0,'c':0,'v':1},{'r':0,'c':1,'v':2},{'r':1,'c':0,'v':3}]`:             "1: only some cells are listed",
	} {
		cases[text] = want
	}
	return cases
}

func TestOtherProgramsJSON(t *testing.T) {
	for text, want := range foreignCases() {
		text = withPuzzles(text)
		expect(t, text, Options{}, want)
		expect(t, text+"\n"+four, Options{From: JSON}, want+" | "+fmt.Sprint(strings.Count(text, "\n")+2)+": found a puzzle in the line format")
		for _, r := range readText(t, text) {
			if len(r.Warnings) > 0 {
				t.Errorf("%.200s: %v", text, r.Warnings)
			}
		}
	}
}

func TestOtherProgramsFieldsAreObeyed(t *testing.T) {
	for text, document := range map[string]string{
		`{'name':'a','info':{'author':'b'},'board':$A}`: `{'title':'a','author':'b','givens':$A}`,
		`{'puzzle':$E,'rules':['anti-king']}`:           `{'givens':$E,'rules':[{'type':'anti-king'}]}`,
		`{'variant':'diagonal','all':[$E]}`:             `{'givens':$E,'rules':[{'type':'diagonal'}]}`,

		jsonList(cellList(classic, `{'v':@,'readOnly':true}`, `{'v':#S}`)):      `{'givens':$A,'entries':$S}`,
		jsonList(cellList(classic, `{'v':@,'region':Y}`, `{'v':0,'region':Y}`)): `{'givens':$A,'regions':'` + strings.Join(cellList(classic, "Y", "Y"), "") + `'}`,
	} {
		got, want := write(t, JSON, readOne(t, withPuzzles(text))), write(t, JSON, readOne(t, withPuzzles(document)))
		if got != want {
			t.Errorf("got %swant %s", got, want)
		}
	}
}

// A field of any shape, wherever it stands, is named by a warning or an error.
func TestUnknownFieldsAreNeverSilent(t *testing.T) {
	for _, place := range []string{
		`{'puzzle':$A,@}`, `{@,'puzzles':[{'board':$ROWS}]}`, `{'puzzle':$A,'metadata':{@}}`, `{'initialBoard':$A,@}`,
		`{'puzzle':$A,'level':{@}}`,
		strings.Replace(jsonList(cellList(classic, `{'v':#S}`, `{'v':0}`)), `{'v':0}`, `{'v':0,@}`, 1),
	} {
		for _, name := range []string{"zipper", "extraRegions", "box_width", "type", "rules", "currentBoard"} {
			for _, value := range []string{"true", "2", `'odd one'`, "[[1,2]]", "[0]", `{'a':1}`, "$S"} {
				text := withPuzzles(strings.Replace(place, "@", "'"+name+"':"+value, 1))
				if r := readOne(t, text); !strings.Contains(fmt.Sprint(r.Err, r.Warnings), name) {
					t.Errorf("%s:%.20s in %.40s gives %v, %v", name, value, place, r.Err, r.Warnings)
				}
			}
		}
	}
	records := readText(t, withPuzzles("{'puzzle':$A,'a':1}\n{'puzzle':$B,'a':1,'rules':'Digits rise along the lines'}"))
	if got := fmt.Sprint(records[1].Warnings); len(records[1].Warnings) != 1 || !strings.Contains(got, "Digits rise") {
		t.Errorf("the second record warns %s", got)
	}
}

func FuzzOtherJSON(f *testing.F) {
	for text := range foreignCases() {
		f.Add(withPuzzles(text))
	}
	fuzzFiles(f)
}

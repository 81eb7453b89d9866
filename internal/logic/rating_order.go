package logic

// ratingOrder is the order in which the rater tries techniques, each with the
// least that it scores. The scores never fall from one row to the next.
var ratingOrder = []ratingRow{
	{10, fullHouse},
	{12, hiddenSingleInBox},
	{15, hiddenSingleInLine},
	{17, directPointing},
	{19, directClaiming},
	{20, directHiddenPair},
	{23, nakedSingle},
	{25, directHiddenTriple},
	{26, pointing},
	{28, claiming},
	{30, nakedPair},
	{32, xWing},
	{34, hiddenPair},
	{36, nakedTriple},
	{38, swordfish},
	{40, hiddenTriple},
	{42, xyWing},
	{44, xyzWing},
	{45, uniqueRectangleOrLoop},
	{50, nakedQuad},
	{52, jellyfish},
	{54, hiddenQuad},
	{56, bug},
	{62, alignedPair},
}

//! The free cells, sorted by what lies round them.

use super::lanes::Lanes;

/// Bits may stray off the board, so each set is to be met with one of free cells.
pub(super) struct Shape<L> {
    /// At least so many free neighbours.
    pub two_exits: L,
    pub three_exits: L,
    pub four_exits: L,
    /// Just two, on opposite sides.
    pub corridor: L,
    /// Part of a free square of two by two.
    pub in_square: L,
    /// The free neighbours are not all joined through the eight cells round it.
    pub doors: L,
}

impl<L: Lanes> Shape<L> {
    #[inline(always)]
    pub fn of(free: L) -> Shape<L> {
        let [up, down, left, right] = free.shifts();
        let (vertical, horizontal) = (up & down, left & right);
        let corner = (up | down) & (left | right);
        let two_exits = vertical | horizontal | corner;
        let three_exits = (vertical | horizontal) & corner;
        let four_exits = vertical & horizontal;
        // The four squares that a cell can be part of.
        let ([_, _, up_left, up_right], [_, _, down_left, down_right]) =
            (up.shifts(), down.shifts());
        let (a, b) = (up & left & up_left, up & right & up_right);
        let (c, d) = (down & left & down_left, down & right & down_right);
        let in_square = a | b | c | d;
        let in_two = (a & b) | (c & d) | ((a | b) & (c | d));
        let in_three = (a & b & (c | d)) | (c & d & (a | b));
        let doors = (two_exits - in_square) | (three_exits - in_two) | (four_exits - in_three);
        Shape { two_exits, three_exits, four_exits, corridor: two_exits - corner, in_square, doors }
    }
}

//! Made by `pacarena fit pacman --fresh --league 4 --games 8192 --work 50 --seed 1`.

/// The games that these weights have learnt from.
pub(crate) const GAMES: u64 = 8192;

/// In units of `WEIGHT_UNIT`. The columns: always, early, late, team size, lead in pacs.
#[rustfmt::skip]
pub(super) const WEIGHTS: [[i16; 5]; 149] = [
    [   7,   9,   2,  -8, -10], // eating: any
    [  20,  -7,   9,   9,  -6], // eating: dead end
    [  20,  -3,   8,   3, -13], // eating: depth
    [ -29,  -6,   0,  11,   4], // eating: tip
    [  -1,   7,  -1,   0,   1], // eating: junction
    [  23,   1,   3,   0,   0], // eating: corner
    [  31,  17,   1, -33,  17], // eating: central
    [   1,  16,  -7,   0, -18], // eating: sight
    [ -11,  -3,  -9,  23, -21], // eating: food next door
    [ -19,  -1,   2,   5, -32], // eating: food nearby
    [  35,  19,  17, -22,  -3], // eating: food in region
    [   5,  -6,  -7,   2,   3], // eating: our closeness
    [  -4,   8, -21,   7,  25], // eating: their closeness
    [   5,   8,   4,  -8,  16], // eating: contested
    [  -3,  -6,   4,  13,   9], // eating: doubtful
    [ -11, -16,  -3,   7,  25], // eating: threatened
    [ -26, -21,   0,   7,  -1], // eating: super
    [ -11,  -7,  -2,   1,   7], // denial: any
    [  18,   6,  -1,  17,   0], // denial: dead end
    [  12,   4,   0,  13,   0], // denial: depth
    [  -2,   0,  -2,   3,   0], // denial: tip
    [  14,   7,   1,   1,   2], // denial: junction
    [  -8,  -3,   0,  -2,   0], // denial: corner
    [   8,  -3,   4, -14,   6], // denial: central
    [  -2,   0,  -4,  -4,   0], // denial: sight
    [ -13,  -3,  -7,  13,   7], // denial: food next door
    [  -6,   0,  -5,  14,   6], // denial: food nearby
    [   8,   2,   0,  -7,   2], // denial: food in region
    [  24,   1,   5,  10,   2], // denial: our closeness
    [ -13,  -1,  -3,   8,   1], // denial: their closeness
    [ -14,  -3,   3,  -1,   1], // denial: contested
    [   9,   7,   2,   2,  -3], // denial: doubtful
    [ -15,  -8,  -1,   7,   9], // denial: threatened
    [  -8,  -6,   1,   0,   1], // denial: super
    [ -20, -10,   1,  14,  -7], // leftover: any
    [ -14,  -4,   5,  -7,  -6], // leftover: dead end
    [  -4,  -4,   6,  -4,  -1], // leftover: depth
    [  -1,   0,   1,   1,  -6], // leftover: tip
    [   5,   2,  -1,  -1,   1], // leftover: junction
    [ -11,   0,  -3,  -2,  -2], // leftover: corner
    [  15,   1,  -6,  18,   5], // leftover: central
    [  -4,  -3,   2,  11,   3], // leftover: sight
    [ -10,  -6,   7,  -5,  -5], // leftover: food next door
    [   4,  -2,   6,  -3,  -2], // leftover: food nearby
    [   8,  -1,   0,   2,   3], // leftover: food in region
    [  27,  11,  -6, -13,  10], // leftover: our closeness
    [  19,  13,  -4,  10,  10], // leftover: their closeness
    [  -1,   0,   3,  -3, -11], // leftover: contested
    [   5,   8,  -3, -11,   1], // leftover: doubtful
    [  28,  18,  -4,   6,   6], // leftover: threatened
    [  10,   8,   0,  -5,   2], // leftover: super
    [ -23,   0,  -9,  -3, -13], // passing: any
    [  22,   1,   5,  14,  -1], // passing: dead end
    [  16,   0,   2,   2,  -5], // passing: depth
    [  -8,  -3,  -1,   3,   3], // passing: tip
    [   5,   6,   4,  -8,   0], // passing: junction
    [   3,  -2,   0,  -1,  -2], // passing: corner
    [  18,  -2,   3, -13,  19], // passing: central
    [   7,   7,  -5,   3,   9], // passing: sight
    [  12,   0,   1,  -7,  -7], // passing: food next door
    [  12,  -2,   7, -16, -15], // passing: food nearby
    [  35,   5,  21,  -9,   6], // passing: food in region
    [ -29,  -2,  -7,  13,   3], // passing: our closeness
    [  -1,   7,  -5,  -5,  15], // passing: their closeness
    [  38,   6,  10,   2,  18], // passing: contested
    [  21,   2,  10,   7,  10], // passing: doubtful
    [  -5,  -1,   5,  -7,  12], // passing: threatened
    [   0,   0,   0,   1,   0], // passing: super
    [   1,   1,   0,   0,   0], // ending: any
    [  -5,  -3,   3,   2,   3], // ending: dead end
    [  -7,  -1,  -4,   0,  -3], // ending: depth
    [  -7,  -1,  -8,   2,  -2], // ending: tip
    [  -7,   0,  -2,   1,   1], // ending: junction
    [   9,   4,   6,   1,  -6], // ending: corner
    [  -5,  -7,  -3,  10,   2], // ending: central
    [  -6,  10, -11,   4,   6], // ending: sight
    [  25,   2,   2,  -4,   6], // ending: food next door
    [  16,   2,   2,  -4,   3], // ending: food nearby
    [   0,  -3,   2,  -2,  -1], // ending: food in region
    [   6,  -1,   7,   4,   8], // ending: our closeness
    [  -4,   2,  -7,  -1,  -1], // ending: their closeness
    [   4,  -3,  -2,  10,   2], // ending: contested
    [  -3,  -1,   1,  -9,  -4], // ending: doubtful
    [ -26,   1, -12, -18,  -8], // ending: threatened
    [  -1,  -1,   0,   0,   0], // ending: super
    [ -58, -43,  -5, -23,   6], // eating: late
    [  -9, -14,   9,  14, -35], // eating: soon
    [ -51, -17, -12, -20,  10], // denial: late
    [ -10, -18,   7,   9,   3], // denial: soon
    [ -19, -13,   1,   5,  -2], // threat: late
    [  -2,  -3,   0,  -9,  -5], // threat: soon
    [  -7,  -3,  10,   3,  12], // chance: late
    [  22,   7,  -8, -17,   9], // chance: soon
    [ -48, -33,   1,   5,  -8], // meeting: hunter
    [  -4,  -1,   1,  -2,  -1], // meeting: cornered
    [  -2,  -1,  -1,   0,  -1], // meeting: twin
    [  19,   5,  -5, -16,  28], // meeting: prey
    [  19,   3,  10, -20,  12], // meeting: cornering
    [ -36, -18,  -7,   4,   7], // crossing: early across
    [ -13, -12,   2,  10,   5], // crossing: early along
    [ -41,  20, -26,  16,   1], // crossing: across
    [  22, -15,  24,  -7,  16], // crossing: along
    [  56,  12,   2, -32, -14], // crossing: late across
    [ -13,  -9,   1,  -2,  -2], // crossing: late along
    [ -27, -21,   0,   2,  -7], // threat: first step
    [ -21, -10,  -2,   8,   1], // threat: second step
    [  -8,  -2,  -1,   2,   1], // threat: after a switch
    [   3,   0,   2,   0,  -3], // threat: after a boost
    [  13,   7,   1,  -9,   1], // threat: almost ready
    [ -23,   7,  13, -25,  13], // chance: first step
    [   8, -13,  -9,  10,   5], // chance: second step
    [  43,  21,  -3, -16,   7], // chance: after a switch
    [  -9,  -9,   0,  -6,  22], // chance: after a boost
    [   9,  -1,   2,  10, -17], // chance: almost ready
    [  18, -18,  12,   0,  -4], // fight: hidden kill
    [  63,  22,   8,  -6,   9], // fight: hidden death
    [  -7,   8,  -8,  -9,   0], // fight: hidden forced kill
    [  14,   8,  -2, -13,   3], // fight: hidden forced death
    [   0,   0,   0,   0,   0], // fight: hidden block
    [   5,   2,   1,  -2,   0], // fight: hidden worst case
    [  -5,  -4,  -2,   1,  -3], // fight: kill
    [  20,  15,   2,   8,   9], // fight: death
    [  -3,   9,   0,  -8,   4], // fight: forced kill
    [  -4,  -7,  -5,  -7, -11], // fight: forced death
    [  -2,   0,  -1,   0,   0], // fight: block
    [   4,   0,   2,   2,   0], // fight: worst case
    [ -18,   5, -11,  -1,  -3], // crowding: any
    [ -42, -22,   9,  21,   0], // stride: boost
    [  -4,   6, -15,  -7,   3], // stride: switch
    [ -19,  13,   2,  -3,  19], // stride: wait
    [  -8,  -7,   1, -15,  -1], // stride: half step
    [   6,  15,  -5,  -6,   3], // stride: turn back
    [  22,  -2,   9,   0,   6], // stride: hunter near
    [   7, -11,   9,  -1,   9], // stride: prey near
    [  12,   6,   4,   2,  21], // stride: twin near
    [ -11,  -4,  -3,   4,  -6], // stride: boost near hunter
    [  -9,   0,  -4,  11,   5], // stride: boost near prey
    [  -8,  -5,   2,   7,   4], // stride: boost near twin
    [ -10,  -6,   4,   4,   0], // stride: boost in dead end
    [  10,  -1,   1,   2,  -1], // stride: boost in sight
    [   6,   3,  -1,   2,   5], // stride: switch near prey
    [ -11,  -1,  -8,   4,  12], // stride: slow near hunter
    [  25,   1,   0,  -8,   3], // stride: dead end near hunter
    [  -7,  -9,   9,  -9,  -7], // stride: blind near hunter
    [ -20,  -9,   4,  13,   5], // stride: blind near prey
    [   3,  -8,   8,   0,   5], // stride: reveals hunter
    [  -8, -19,  -2,  15,   1], // stride: reveals prey
    [  25,   7,   7,  -7,  -8], // stride: reveals pellets
    [ -13, -11,   7,   2,   3], // stride: teammate near
];

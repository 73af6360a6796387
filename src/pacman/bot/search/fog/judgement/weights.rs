//! Made by `pacarena fit pacman --fresh --league 4 --games 73984 --work 25 --seed 1`.

/// The games that these weights have learnt from.
pub(crate) const GAMES: u64 = 73984;

/// In units of `WEIGHT_UNIT`. The columns: always, early, late, team size, lead in pacs.
#[rustfmt::skip]
pub(super) const PRICES: [[i16; 5]; 194] = [
    [ -90, -42, -37, -33, -25], // eating: any
    [  57, -16,  12, -25, -16], // eating: dead end
    [  13, -17,   3, -16,  -3], // eating: depth
    [  -8, -15, -18, -13,  -3], // eating: tip
    [ -38, -21,  11,  -9,  13], // eating: junction
    [   8,   6,  25,   2,   5], // eating: corner
    [  36,   8,   0, -10, -18], // eating: central
    [ -19,   1, -20,  -5,  -3], // eating: sight
    [   0,  -1,  -7,  -9, -21], // eating: food next door
    [  -3, -10, -20, -21, -19], // eating: food nearby
    [  74,  25, -29, -39, -14], // eating: food in region
    [ -30,   2,   2,   9,  -2], // eating: our closeness
    [   4,  -7,  14,  10,  16], // eating: their closeness
    [  16, -15,  19,   1,  12], // eating: contested
    [  17,  13,  26,  25,  15], // eating: doubtful
    [ -74, -17, -28, -30,  -4], // eating: threatened
    [ -91,  18, -82,  17, -26], // eating: teammate's closeness
    [  -9,  13,  10,  -6,   8], // eating: in sight
    [ -32, -19, -22, -25,  -7], // eating: our food nearby
    [  -1, -11,   3,   4,  10], // eating: our dead end
    [ -27, -13,  -1,   1,  -1], // eating: super
    [ -32, -26, -22, -21, -13], // denial: any
    [  43,  13,   5,  12, -14], // denial: dead end
    [  32,  10,   4,  13,  -8], // denial: depth
    [ -13,  -7,  -1,  -7,   1], // denial: tip
    [  42,  12,  13,  10,  11], // denial: junction
    [  16,  12,   3,  10,  -2], // denial: corner
    [   4,  -8,  -1, -17,  11], // denial: central
    [  14,   3,  -7,  -9,   8], // denial: sight
    [ -36, -18,  -5,  -7, -23], // denial: food next door
    [  -5, -15, -14,   5, -22], // denial: food nearby
    [  35,  13, -21, -18, -12], // denial: food in region
    [  27, -14,  -4,   7,   3], // denial: our closeness
    [  14, -41,  24,   7,   5], // denial: their closeness
    [  44,  -3,  33,  14, -10], // denial: contested
    [ -46,   5,   6,   6,   8], // denial: doubtful
    [  21,   0, -21,  -4, -11], // denial: threatened
    [ -31, -19, -46, -29,  -9], // denial: teammate's closeness
    [  25,  -8,  17,  -1,   2], // denial: in sight
    [   0, -10, -41, -12, -12], // denial: our food nearby
    [  13, -22,  -8,  -4,   9], // denial: our dead end
    [  18,  25,  -2,   5,   1], // denial: super
    [ -74, -50,  -6, -44,  -8], // leftover: any
    [ -20, -11,   2, -15,  -9], // leftover: dead end
    [  12,  -7,  15,   0,  -1], // leftover: depth
    [ -25,  -6,  -3, -11,  -6], // leftover: tip
    [  17,  15,   3,  14,   1], // leftover: junction
    [   4,  -1,  -3,   0,   0], // leftover: corner
    [   1,  25,   6,  22,  11], // leftover: central
    [ -36, -18, -12, -14,  -6], // leftover: sight
    [ -14,  -9,  -6, -28, -13], // leftover: food next door
    [  -9,  -6,  -1, -21,  -9], // leftover: food nearby
    [  -1,   6,   8,   9,  -1], // leftover: food in region
    [   0,   1,  19,  29,  15], // leftover: our closeness
    [ -18,  -5,   8,  12,  -1], // leftover: their closeness
    [  11,  11,   2,   1,  -8], // leftover: contested
    [  30,  32,  -9,  14,  -6], // leftover: doubtful
    [  34,  24,   5,  19,   0], // leftover: threatened
    [ -25, -15,  18, -11,  10], // leftover: teammate's closeness
    [  15,  14,   4,  10,   2], // leftover: in sight
    [ -25,  -6,  -5,  11,   6], // leftover: our food nearby
    [ -17,  -5,  -8, -16,   3], // leftover: our dead end
    [  -6,  -8,   0,  -6,   1], // leftover: super
    [ -61, -37,  12,   2,  23], // passing: any
    [   0,  -2, -20, -10, -11], // passing: dead end
    [  -2,  -1, -13,   0,  -1], // passing: depth
    [  -8,  -9,  -9, -13, -10], // passing: tip
    [   7,  -4, -10,  -3,   7], // passing: junction
    [  -1,   6,  17,  20,   7], // passing: corner
    [  21,   1, -12, -14,   0], // passing: central
    [  24,  -9, -15, -17,  -1], // passing: sight
    [ -35,  -5, -32, -12,  -9], // passing: food next door
    [  22,   7, -17,   9,  -4], // passing: food nearby
    [  57,  15, -49, -21,  -4], // passing: food in region
    [ -55, -15,  24,  19,  33], // passing: our closeness
    [ -31,   8,  20,   2,  -4], // passing: their closeness
    [  -5, -21,   0, -30, -18], // passing: contested
    [  25,  14,  -2,   1, -13], // passing: doubtful
    [   3,   1,  18, -12,  25], // passing: threatened
    [  -9, -16,   9,   3, -20], // passing: teammate's closeness
    [  -2,   1,  17,   4,   7], // passing: in sight
    [  15, -12, -11,  18,  -2], // passing: our food nearby
    [   3,  -3,  19,   3,  -6], // passing: our dead end
    [   0,   1,   0,   1,   0], // passing: super
    [   1,   2,   0,   0,   0], // ending: any
    [ -23,   6, -15,  -2,  -8], // ending: dead end
    [  14,   1,  18,  27,  13], // ending: depth
    [  -5,  -2,   5,   4,  10], // ending: tip
    [ -15,   0,   2,  18,  21], // ending: junction
    [  11,   5,  -1, -12, -16], // ending: corner
    [ -16,  -2,  16,  22,  32], // ending: central
    [  -7,  15,  -3,  -6,   3], // ending: sight
    [   0,  11,  11,  -7,  20], // ending: food next door
    [   4,  18,  20, -22,   0], // ending: food nearby
    [  -2,   0,  11,  -4, -14], // ending: food in region
    [   8, -17, -11,  -7, -12], // ending: our closeness
    [  -7,  17, -17,   9, -19], // ending: their closeness
    [  -4,   2,   7,  22,   5], // ending: contested
    [  -3, -11,   4,  -3,   3], // ending: doubtful
    [  -4,  21, -21, -11,  15], // ending: threatened
    [   8,  -9,  15, -12, -13], // ending: teammate's closeness
    [  12,  -8,  14, -14, -18], // ending: in sight
    [  -7,   5,   4,   6, -14], // ending: our food nearby
    [   4,   7,  -9,  -3,  -4], // ending: our dead end
    [  -1,  -2,   0,   0,   0], // ending: super
    [ -46, -25, -49, -47,   2], // eating: late
    [ -26,  15, -27,  -6, -36], // eating: soon
    [ -39,  -4, -17, -61,  15], // denial: late
    [   5,  -5, -32,   8, -29], // denial: soon
    [ -39, -16,   3,  -8,  -2], // threat: late
    [  31,  18, -14,   1,  -1], // threat: soon
    [ -44,   5, -17, -30,  -5], // chance: late
    [   9,   6, -14,   8,  -6], // chance: soon
    [ -25,  -4,  -9, -11,  -3], // threat: any
    [   5,   4,   1,  -1,  -5], // threat: dead end
    [  -2,   1,   0,  -1,  -1], // threat: depth
    [  -5,   0,  -2,  -3,  -2], // threat: tip
    [   2,  -2,  -3,  -1,  -1], // threat: junction
    [  -3,  -1,  -3,  -2,   2], // threat: corner
    [  16,  -1, -17,   7,   5], // threat: central
    [ -23, -12, -11,  23,   8], // threat: sight
    [ -25,   7, -21, -20,  -7], // chance: any
    [   3,  11,   2,   3,   0], // chance: dead end
    [  12,   7,   6,   4,   0], // chance: depth
    [  -1,   1,   0,  -2,  -1], // chance: tip
    [  25,  28, -17,   6,  -4], // chance: junction
    [  44,  23,   8,  -8,   0], // chance: corner
    [ -15,   3,  -7, -17,  -6], // chance: central
    [  22,   1, -19,   6, -17], // chance: sight
    [ -63, -34,   4, -29,  -6], // meeting: hunter
    [  -8,   5,  -1,  -6,  -3], // meeting: cornered
    [   4,  18, -26,   6,   0], // meeting: twin
    [ -43,  -4, -50, -41, -15], // meeting: prey
    [ -23,  23,  -7, -12,  -3], // meeting: cornering
    [ -25, -15,  -3,   2,   1], // crossing: early across
    [ -17,  -8,  -2,   2,   0], // crossing: early along
    [ -12, -16, -26, -24, -13], // crossing: across
    [   1,  21, -15,  -4,  -1], // crossing: along
    [  -5,   9,  -3, -25,  -4], // crossing: late across
    [ -24,  -2,  -6,  -4,  -1], // crossing: late along
    [ -31,   4,  -6,  -5,  -3], // threat: first step
    [ -13, -22,  -3,   2,   1], // threat: second step
    [  -9,  -1,  -3,  -6,  -3], // threat: after a switch
    [  -3,  -1,  -8,  -8,  -1], // threat: after a boost
    [   5,  11,   2,  -6,  -2], // threat: almost ready
    [ -63, -16, -24,  17,   0], // chance: first step
    [ -49,  -8, -13, -46,  -5], // chance: second step
    [  50,  41,  -5, -14,  -9], // chance: after a switch
    [   4,  -7,  -3,   2,  -6], // chance: after a boost
    [   8,   5,   2,   2,   6], // chance: almost ready
    [ -59, -21,  -7, -29,   3], // fight: hidden kill
    [  26,  27, -69, -14,   5], // fight: hidden death
    [ -48, -20,  -1, -18,  -2], // fight: hidden forced kill
    [ -89, -28, -29, -74, -17], // fight: hidden forced death
    [ -14,  -2,  -4,  -5,  -2], // fight: hidden block
    [   3,   1,   0,   0,   0], // fight: hidden worst case
    [ -32, -12,  -9, -13,   1], // fight: kill
    [   1,   5,  -9,  -5,  -1], // fight: death
    [ -41, -17, -11, -26,  -2], // fight: forced kill
    [ -85,  -2, -47, -44,  -2], // fight: forced death
    [ -29,  -4, -11, -11,  -4], // fight: block
    [  -1,   4,  -2,  -1,  -2], // fight: worst case
    [-108, -11, -82, -55, -17], // crowding: any
    [-100,  -8,   3,   1,  -6], // stride: boost
    [ -47,  45, -17, -29,  -2], // stride: switch
    [ -31,  -4,  23,   7,  -5], // stride: wait
    [ -12, -21,   9,   1,   8], // stride: half step
    [  -5,  -3,   0,  -1,  -1], // stride: turn back
    [  16,   5, -19, -14,  13], // stride: hunter near
    [   6,   9,   1,   4,   4], // stride: prey near
    [  14,  14, -11, -20, -12], // stride: twin near
    [ -27,  13,  10,  27,   1], // stride: boost near hunter
    [   3,  11,  11,   0,  -2], // stride: boost near prey
    [  -1,  20,   5,  -2, -14], // stride: boost near twin
    [  -1,  19,   2,  -5,   1], // stride: boost in dead end
    [  11,  41,   7, -19,  -7], // stride: boost in sight
    [   1,  19, -24,   4,  -1], // stride: switch near prey
    [  -5,  -3,   2,   8,  15], // stride: slow near hunter
    [   2, -11,  -1,  -9,   1], // stride: dead end near hunter
    [   4,   8,   2,  -9,  32], // stride: blind near hunter
    [  -5,   0,  10,   5, -11], // stride: blind near prey
    [ -12,   0,  17,  16, -25], // stride: reveals hunter
    [   0,  -8,  -1,  -5,  -7], // stride: reveals prey
    [  14,   5,  22,  -4, -12], // stride: reveals pellets
    [   0,  13,  18, -25,   6], // stride: teammate near
    [  36,  -7, -29, -10, -16], // stride: pellets now
    [  19, -17, -19,  -6,  -5], // stride: food ahead
    [ -11, -24,  10,  12,  11], // stride: steps where food is
    [ -11,   6,  21,   9,  -9], // stride: boosted near hunter
    [ -14, -10,  18,   3,  24], // stride: boosted near prey
    [  29,  -4, -10,   8,   4], // stride: ready near twin
    [   3, -21,   0, -11,   8], // stride: twin oncoming
    [   7,  13, -14,  -6, -17], // stride: prey oncoming
    [  -7,   0,  -5,   2,   3], // stride: prey in dead end
];

/// In the same units.
#[rustfmt::skip]
pub(super) const HABITS: [i16; 65] = [
      27, // habit, appeal: fade
      85, // habit, appeal: floor
      -6, // habit, appeal: retread
     -25, // habit, taste: ghost food
      57, // habit, taste: teamwork
      -3, // habit, taste: rivalry
     -67, // habit, taste: own super
     -51, // habit, taste: other super
     -17, // habit, taste: lost super
     -21, // habit, taste: dead end
       1, // habit, taste: junction
     -10, // habit, draw: next bite
      -4, // habit, draw: depth
     -13, // habit, draw: dead end
      -3, // habit, draw: junction
     -37, // habit, draw: central
      11, // habit, draw: food nearby
     120, // habit, draw: food in region
      18, // habit, draw: food in region early
      11, // habit, draw: our closeness
     102, // habit, stride: boost
     -22, // habit, stride: boost early
    -194, // habit, stride: boost after holding back
     -30, // habit, stride: boost at the start
       7, // habit, stride: boost by stake
     -35, // habit, stride: boost in dead end
     -11, // habit, stride: switch
     -28, // habit, stride: switch early
     -86, // habit, stride: switch after holding back
      -4, // habit, stride: switch at the start
      -5, // habit, stride: switch by stake
      54, // habit, stride: wait
      46, // habit, stride: half step
     -17, // habit, stride: half step to junction
     -82, // habit, stride: half step to tip
       7, // habit, stride: turn back
      37, // habit, stride: turn back early
       6, // habit, stride: turn back at junction
      17, // habit, stride: turn back boosted
      28, // habit, stride: pellets
      40, // habit, stride: pellets when ready
     -12, // habit, stride: retread
      16, // habit, stride: echo
      13, // habit, stride: echo early
       8, // habit, near twin: approach
     -21, // habit, near twin: approach if seen
     -10, // habit, near twin: boost
     -13, // habit, near twin: switch
     -10, // habit, near twin: stay in reach
       5, // habit, near twin: round a corner
     -16, // habit, near hunter: approach
      -8, // habit, near hunter: approach if seen
     -13, // habit, near hunter: boost
      19, // habit, near hunter: switch
     -91, // habit, near hunter: stay in reach
      -5, // habit, near hunter: round a corner
      21, // habit, near prey: approach
     -18, // habit, near prey: approach if seen
      -7, // habit, near prey: boost
     -15, // habit, near prey: switch
      -4, // habit, near prey: stay in reach
       0, // habit, near prey: round a corner
      34, // habit, ambush: any
       5, // habit, ambush: cannot answer
      16, // habit, ambush: in sight
];

//! Made by `pacarena fit pacman --league 4 --games 12288 --work 50 --seed 2`.
//! It went on from the weights before these, which had learnt from 16384 games.

/// The games that these weights have learnt from.
pub(crate) const GAMES: u64 = 28672;

/// In units of `WEIGHT_UNIT`. The columns: always, early, late, team size, lead in pacs.
#[rustfmt::skip]
pub(super) const PRICES: [[i16; 5]; 194] = [
    [ -69, -35, -10, -21, -21], // eating: any
    [  63,  -3,  20,  20, -14], // eating: dead end
    [  -4, -14, -18,  -6, -26], // eating: depth
    [ -23,  -5, -12,  -8, -17], // eating: tip
    [ -33, -13,   1, -13,   5], // eating: junction
    [   0,  -2,  13,  -4,  11], // eating: corner
    [  19,   6,   2, -31,  18], // eating: central
    [ -10,  -4,  20,   1,  -7], // eating: sight
    [   6, -21,  -8,  -5, -18], // eating: food next door
    [  16, -17,  -2,  -7, -17], // eating: food nearby
    [  77,  20, -16, -39, -11], // eating: food in region
    [  -8, -14,  14,  -6,   4], // eating: our closeness
    [ -21,  14,  12,  -5,   6], // eating: their closeness
    [  19,   7,  27,  22,   2], // eating: contested
    [ -18,  10, -18,   2,  11], // eating: doubtful
    [ -29, -19, -13, -16,   5], // eating: threatened
    [ -74,  -8, -11, -14,  -6], // eating: teammate's closeness
    [  -5,  -6,  15,  19,   4], // eating: in sight
    [ -28, -24, -23, -32, -25], // eating: our food nearby
    [  -3, -19,   9,  -1,  -6], // eating: our dead end
    [ -14, -13,   0,  -6,  -1], // eating: super
    [ -26, -23,  -6,  -9,  -6], // denial: any
    [  22,   7,   6,  11, -10], // denial: dead end
    [   7,   2,  -7,   4, -10], // denial: depth
    [   2,   1,   7,  -3,  -6], // denial: tip
    [  30, -11,  18,  10,   6], // denial: junction
    [ -30,  -8,  -1, -11,   3], // denial: corner
    [  13,  -3,  11, -26,   5], // denial: central
    [  22,  -8,  16,   3,   4], // denial: sight
    [ -55,  -9, -20,  -3,  -6], // denial: food next door
    [  -4,  -5,  -8,   8,  -4], // denial: food nearby
    [  11,   5, -11, -30,  -4], // denial: food in region
    [  34,  -5,   4,   2,  -3], // denial: our closeness
    [   9, -14,  14,   6,  -4], // denial: their closeness
    [  27, -17,  16,  27,   5], // denial: contested
    [ -25,   7,  -5,  -1,   4], // denial: doubtful
    [  10,  -3,  -5,   6,  -4], // denial: threatened
    [ -16, -10,   2,   2,  -2], // denial: teammate's closeness
    [  20,   4,   2,   7,  -3], // denial: in sight
    [  21, -10,  -9,  -7,   0], // denial: our food nearby
    [ -10,  -2,   2,  -7,   0], // denial: our dead end
    [   5,   6,  -1,  -2,   0], // denial: super
    [ -41, -34,   2, -18,  -4], // leftover: any
    [  -4,  -9,   3,   3,  -2], // leftover: dead end
    [   6,  -3,  17,   5,   6], // leftover: depth
    [   0,  -7,   6,   8,  -4], // leftover: tip
    [  12,   6,  -1,   3,   1], // leftover: junction
    [ -12,   1,  -7,  -2,  -3], // leftover: corner
    [  -8,  -5,  -7,   7,  -1], // leftover: central
    [  -8,  -7, -20,  -9,   2], // leftover: sight
    [  -3,   2,  -1, -12,  -9], // leftover: food next door
    [   1,   1,   4,  -2,  -2], // leftover: food nearby
    [  16,  -3,  16,  13,   1], // leftover: food in region
    [ -17,  10, -25,   3,  -2], // leftover: our closeness
    [   5,   3,  -4,  10,  -2], // leftover: their closeness
    [  30,  -2,  14,  -1,   4], // leftover: contested
    [  45,  24,  17,  26,   4], // leftover: doubtful
    [  20,  14,   2,   2,  -5], // leftover: threatened
    [  -9,   4,  -9, -12,  -4], // leftover: teammate's closeness
    [  17,  10,  -3,   2,   1], // leftover: in sight
    [ -12,  -1, -15,  10,   4], // leftover: our food nearby
    [   1,  -9, -18, -10,   3], // leftover: our dead end
    [  -7,  -6,   0,   0,   0], // leftover: super
    [ -56, -18,  -2,  -3,   6], // passing: any
    [   7,  -1,  -2,   0,  -3], // passing: dead end
    [   6,  -7,  11,   4,   2], // passing: depth
    [  -7,   0,  -1,  -4,  -3], // passing: tip
    [   2, -10,  -2,   6,  -7], // passing: junction
    [  -4,   3,  11,   9,  29], // passing: corner
    [  22,  -2,  -7,   6,  -2], // passing: central
    [   3, -19, -15,  -9,  -9], // passing: sight
    [ -10, -10, -10,   9,  -3], // passing: food next door
    [   4,  -2,  -1,   9, -10], // passing: food nearby
    [  61,  12, -32,  -7, -18], // passing: food in region
    [ -32,  -8,   1,   8,  30], // passing: our closeness
    [  -7,  16,  12,   8, -27], // passing: their closeness
    [  -9,   7,  20, -20,  -6], // passing: contested
    [  -1,   2, -16,  -6,  -8], // passing: doubtful
    [ -22, -13, -27,  14,   1], // passing: threatened
    [ -14, -21,  23,   9,   3], // passing: teammate's closeness
    [  -7,   3,   1, -17,  -6], // passing: in sight
    [  13,   0,   3,   6, -14], // passing: our food nearby
    [  -6,  -1,  29,  15, -25], // passing: our dead end
    [  -1,  -1,   0,  -1,   0], // passing: super
    [  -1,   0,  -1,  -1,  -1], // ending: any
    [   5,   5,  -4,  12,  -5], // ending: dead end
    [ -18,   2,  -4,   2,   6], // ending: depth
    [   2,   2,   6,  12,   0], // ending: tip
    [  16,  -5,  -9,  12,  -1], // ending: junction
    [   2,   7,   9,  17,   0], // ending: corner
    [   2, -12,  10,   6,   1], // ending: central
    [   3,  -7,  -1,   9,  16], // ending: sight
    [ -16,   6, -14, -28,  -5], // ending: food next door
    [  13,  19,   4,  -3,  -8], // ending: food nearby
    [  -4,  -3,  -7,   6,   7], // ending: food in region
    [ -15,  -2, -15,  -2,   7], // ending: our closeness
    [  -7,  -7,  -8,   7, -20], // ending: their closeness
    [ -18,  -3,  -4,  -8,  13], // ending: contested
    [  13,  -9,  15,   8,  -5], // ending: doubtful
    [  -7,   4, -11,  -4,  -1], // ending: threatened
    [  10,  -4,   1,   4,  16], // ending: teammate's closeness
    [ -10,   7, -15, -24, -11], // ending: in sight
    [  16, -10,  36,  11, -29], // ending: our food nearby
    [ -10,   6, -13,   6,   4], // ending: our dead end
    [   1,   0,   1,   1,   1], // ending: super
    [ -32, -35,  -7, -41,  22], // eating: late
    [ -25,  -6, -20,   7, -32], // eating: soon
    [ -28,  -4, -20, -28,   6], // denial: late
    [   9,  11, -23,   8, -20], // denial: soon
    [ -15,   7,   2, -10,   3], // threat: late
    [  -9,  -6,  -4,   3,  -8], // threat: soon
    [ -26,  -8, -11, -11,  -5], // chance: late
    [  31,  -6,   8,  -3,   9], // chance: soon
    [ -16,   4,  -2,  -5,  -3], // threat: any
    [   3,   3,   4,   8,   4], // threat: dead end
    [  -2,   3,  -1,   3,   4], // threat: depth
    [   1,   0,  -1,   1,  -1], // threat: tip
    [  12,  13,  -1,  10,  -1], // threat: junction
    [  -4,  -8,   2,  -2,   0], // threat: corner
    [  -3,  -6,   5,  14, -11], // threat: central
    [  -5,   4,   2,  -5, -13], // threat: sight
    [  -8,  -8,  -7,  -7,   2], // chance: any
    [  -7,  -4,   2,   2,   0], // chance: dead end
    [  -7,  -4,   2,  -3,  -1], // chance: depth
    [  -3,   0,   1,  -2,  -1], // chance: tip
    [  15,  21, -10,   3,   4], // chance: junction
    [  39,   3,   5,   3,   1], // chance: corner
    [  -5,  16,  -5,  -5,   7], // chance: central
    [  14, -15,  -6, -12,   6], // chance: sight
    [ -43,   9,  -1,  -9,  -4], // meeting: hunter
    [ -10,  -4,  -2,  -3,   0], // meeting: cornered
    [  11,   7,  -2,  -2,  -3], // meeting: twin
    [ -20, -12, -26,  -4,  -3], // meeting: prey
    [  -1, -10,   7, -14,   8], // meeting: cornering
    [ -10, -10,   5,   8,  -3], // crossing: early across
    [   2,  -1,   2,   5,  -1], // crossing: early along
    [ -24,   4,  -8, -10,   6], // crossing: across
    [   5,  23, -15,  -5,  -1], // crossing: along
    [  -9,  -9, -10, -15,  -8], // crossing: late across
    [ -11,  -7,   3,   2,  -1], // crossing: late along
    [ -23,   7,  -7, -21,  -3], // threat: first step
    [  -6,   0,   8,  17,  -3], // threat: second step
    [   8,   3,   2,   2,  -1], // threat: after a switch
    [  -6,  -3,  -6,   1,   1], // threat: after a boost
    [  -4,   3,  -1, -11,   0], // threat: almost ready
    [ -57, -19,  -7,   1,  13], // chance: first step
    [ -34,  -8,  -9,  -7,  -1], // chance: second step
    [  62,   7,   1,  -6,  -2], // chance: after a switch
    [  13,  -2,   0,  -3,  -5], // chance: after a boost
    [   1,   5,   1,   2,  -2], // chance: almost ready
    [ -52, -16, -19,  -6,  -3], // fight: hidden kill
    [  27,  26, -37, -23,  -3], // fight: hidden death
    [  -9,  12,  -6,   0,   1], // fight: hidden forced kill
    [ -25,   2, -16, -20,   3], // fight: hidden forced death
    [  -6,   0,  -1,  -3,  -1], // fight: hidden block
    [  -2,   2,  -2,  -3,   0], // fight: hidden worst case
    [ -14, -16,   2,  -8,   3], // fight: kill
    [  -1,  -3,   1,  -3,  -2], // fight: death
    [ -25, -15,  -5, -11,   0], // fight: forced kill
    [ -52,  -2, -26, -17,   1], // fight: forced death
    [  -4,   1,  -1,  -1,  -2], // fight: block
    [  -1,   0,   0,   0,  -1], // fight: worst case
    [ -34,  -6, -21, -18,   4], // crowding: any
    [ -70,   9,   4,  -8,   4], // stride: boost
    [ -48,  -1, -38, -38,  -6], // stride: switch
    [ -28, -21,  11,   5,  -1], // stride: wait
    [ -18,  -8,   8,  -8,   1], // stride: half step
    [  -9,   3,   4,   7,   1], // stride: turn back
    [  31,  -3, -13, -24,  18], // stride: hunter near
    [  19,  12, -10,  -1,  -9], // stride: prey near
    [   9,  -7,   4,   1,   4], // stride: twin near
    [ -34,   5,  -6,  17,   4], // stride: boost near hunter
    [  -8,  15, -14,  10,   5], // stride: boost near prey
    [ -19,  24, -31,  12,   7], // stride: boost near twin
    [ -13,   9,  -9,  12,  -7], // stride: boost in dead end
    [   5,  20,   4,   7,  -2], // stride: boost in sight
    [  -6, -15,  17, -31, -15], // stride: switch near prey
    [  -4,  -6,  -5,  -4, -17], // stride: slow near hunter
    [  -2,  -2,  16,   9,  -2], // stride: dead end near hunter
    [  -4,  -6,   4,  -1,   4], // stride: blind near hunter
    [  -9,  -9,   6,  15,  19], // stride: blind near prey
    [   0,  -7,  -4,  13, -22], // stride: reveals hunter
    [  -9,   4,   8,   1,  13], // stride: reveals prey
    [  11,  -3,  20,  27,  -3], // stride: reveals pellets
    [  -5, -18,  -2,   8,  -3], // stride: teammate near
    [  33,  -4, -28,  -2, -23], // stride: pellets now
    [   8,  -2,   0,  -6, -21], // stride: food ahead
    [  -3,   4,  10,  -9,  29], // stride: steps where food is
    [ -14,   5,  -1,  12,   8], // stride: boosted near hunter
    [ -37, -21,   4,  20,   6], // stride: boosted near prey
    [   8,   3, -17,   0,   1], // stride: ready near twin
    [   4,  -8,  -3,  -4,  25], // stride: twin oncoming
    [  -6, -13,   7,  -2,  22], // stride: prey oncoming
    [   0,   3, -16, -21,  15], // stride: prey in dead end
];

/// In the same units.
#[rustfmt::skip]
pub(super) const HABITS: [i16; 65] = [
      24, // habit, appeal: fade
      96, // habit, appeal: floor
      -5, // habit, appeal: retread
     -29, // habit, taste: ghost food
      60, // habit, taste: teamwork
      -3, // habit, taste: rivalry
     -71, // habit, taste: own super
     -60, // habit, taste: other super
     -17, // habit, taste: lost super
     -20, // habit, taste: dead end
       0, // habit, taste: junction
       0, // habit, draw: next bite
      -7, // habit, draw: depth
      -7, // habit, draw: dead end
       1, // habit, draw: junction
     -34, // habit, draw: central
      11, // habit, draw: food nearby
     110, // habit, draw: food in region
      20, // habit, draw: food in region early
       9, // habit, draw: our closeness
      81, // habit, stride: boost
     -14, // habit, stride: boost early
    -170, // habit, stride: boost after holding back
     -42, // habit, stride: boost at the start
       1, // habit, stride: boost by stake
     -22, // habit, stride: boost in dead end
      53, // habit, stride: switch
     -48, // habit, stride: switch early
    -108, // habit, stride: switch after holding back
     -16, // habit, stride: switch at the start
       6, // habit, stride: switch by stake
      58, // habit, stride: wait
      51, // habit, stride: half step
      -8, // habit, stride: half step to junction
     -79, // habit, stride: half step to tip
      14, // habit, stride: turn back
      41, // habit, stride: turn back early
       5, // habit, stride: turn back at junction
      15, // habit, stride: turn back boosted
      27, // habit, stride: pellets
      26, // habit, stride: pellets when ready
     -12, // habit, stride: retread
      15, // habit, stride: echo
      19, // habit, stride: echo early
       4, // habit, near twin: approach
     -15, // habit, near twin: approach if seen
     -13, // habit, near twin: boost
     -10, // habit, near twin: switch
     -13, // habit, near twin: stay in reach
       5, // habit, near twin: round a corner
     -13, // habit, near hunter: approach
      -9, // habit, near hunter: approach if seen
     -20, // habit, near hunter: boost
       7, // habit, near hunter: switch
     -73, // habit, near hunter: stay in reach
      -7, // habit, near hunter: round a corner
      20, // habit, near prey: approach
     -16, // habit, near prey: approach if seen
      -5, // habit, near prey: boost
     -29, // habit, near prey: switch
      -7, // habit, near prey: stay in reach
      -2, // habit, near prey: round a corner
      39, // habit, ambush: any
      21, // habit, ambush: cannot answer
       3, // habit, ambush: in sight
];

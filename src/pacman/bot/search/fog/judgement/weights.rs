//! Made by `pacarena fit pacman --fresh --league 4 --games 16384 --work 50 --seed 1`.

/// The games that these weights have learnt from.
pub(crate) const GAMES: u64 = 16384;

/// In units of `WEIGHT_UNIT`. The columns: always, early, late, team size, lead in pacs.
#[rustfmt::skip]
pub(super) const PRICES: [[i16; 5]; 194] = [
    [ -32, -14,   3,  -5,  -4], // eating: any
    [  48,   5,  38,  16,  -6], // eating: dead end
    [   1,   3, -13,   8, -13], // eating: depth
    [ -21,  -3,  20,  -6,  -2], // eating: tip
    [ -19, -10,  -6,  -1,   0], // eating: junction
    [  -8,   3, -14,  -4,   5], // eating: corner
    [  13,  22,   2,  -1,   4], // eating: central
    [   0, -13,  17,  11, -14], // eating: sight
    [  13, -21,   1,   9,  -3], // eating: food next door
    [  -4, -16, -12,  -6,  -1], // eating: food nearby
    [  47,  22,  -1, -10,   4], // eating: food in region
    [  -6, -13,  14,   2,  -4], // eating: our closeness
    [  -9,  -5,   8,  14,  10], // eating: their closeness
    [  21,  -4,   0,   4,   9], // eating: contested
    [  -7,   9, -14, -11,   0], // eating: doubtful
    [ -35, -19, -19,  -8,  12], // eating: threatened
    [ -48, -14,  20, -21,  -6], // eating: teammate's closeness
    [  -3,   1,  13,  11,  -4], // eating: in sight
    [ -21,  -2,  -9, -23, -11], // eating: our food nearby
    [  -4, -21,  22,  -2,  -4], // eating: our dead end
    [  -4,  -3,   1,  -6,  -1], // eating: super
    [ -16, -15,  -7,  -6,   0], // denial: any
    [   5,   5,   4,   8,  -4], // denial: dead end
    [   5,   5,  -3,   7,  -3], // denial: depth
    [   4,   1,   7,   4,  -1], // denial: tip
    [   9,  -9,   6,  11,   2], // denial: junction
    [ -19,  -1,  -5, -10,   1], // denial: corner
    [  12,   6,   4, -16,   4], // denial: central
    [  21,  -3,  13,  -4,   1], // denial: sight
    [  -1,  -3, -13,  18,   2], // denial: food next door
    [  -1,   1, -17,   6,   2], // denial: food nearby
    [  12,  13,  -9,  -8,   1], // denial: food in region
    [  23,  -6,   9,   1,  -2], // denial: our closeness
    [  -1, -15,  11,   2,  -1], // denial: their closeness
    [  17, -12,   1,   4,   2], // denial: contested
    [ -20,  11,  -8,  -5,   0], // denial: doubtful
    [  17,  -6,  -7,   3,  -1], // denial: threatened
    [ -17,  -8,  11, -21,  -1], // denial: teammate's closeness
    [  25,   2,  19,  11,  -7], // denial: in sight
    [  15,   2,  -6,   4,  -1], // denial: our food nearby
    [  -7,  -1,  -1,   5,   1], // denial: our dead end
    [   6,   5,   2,  -2,   0], // denial: super
    [ -22, -21,  -3,  -9,  -3], // leftover: any
    [ -11,  -4,  -3,  -5,  -2], // leftover: dead end
    [  -6,  -3,   3,  -3,   3], // leftover: depth
    [  -4,  -3,   0,  -4,  -5], // leftover: tip
    [   2,  -1,   3,  -1,   1], // leftover: junction
    [  -2,  -3,   4,   2,  -1], // leftover: corner
    [   7,  -8,  -6,   3,   0], // leftover: central
    [   0,  -1, -13,  -8,   1], // leftover: sight
    [   1,   6,   0,  -2,  -1], // leftover: food next door
    [  12,   5,   0,   3,  -1], // leftover: food nearby
    [   5,  -2,  -1,   7,   1], // leftover: food in region
    [   0,  16, -13,   7,  -2], // leftover: our closeness
    [  -5,   8,  -3,  -4,  -6], // leftover: their closeness
    [  17,   3,  11,   3,  -2], // leftover: contested
    [  12,  13,   1,   5,   3], // leftover: doubtful
    [  31,  18,   7,   7,  -4], // leftover: threatened
    [   6,  12, -11,   6,  -3], // leftover: teammate's closeness
    [  11,  11,  -5,   2,   0], // leftover: in sight
    [ -15,  -6,  -6,   6,   8], // leftover: our food nearby
    [   7,  -1,   1,   4,   5], // leftover: our dead end
    [   5,   3,   0,  -1,   0], // leftover: super
    [ -34, -10,  -1, -13,  -1], // passing: any
    [   5,   5,   2, -14,  10], // passing: dead end
    [   9,   2,   7,   3,   4], // passing: depth
    [ -24,  -1,  -4, -14,  -2], // passing: tip
    [  13,   0,   8,   0,  -6], // passing: junction
    [   9,   1,   4,  15,   8], // passing: corner
    [  21,  11,  -8,  -1, -12], // passing: central
    [   1,  -2,  -5, -40, -28], // passing: sight
    [ -10,  -8, -19,   0,   3], // passing: food next door
    [   0,  -5, -13,  -2,   1], // passing: food nearby
    [  60,  10,  -3, -20,  -2], // passing: food in region
    [ -32,  -1,  -7,   7,   5], // passing: our closeness
    [   5,  17, -26, -13, -26], // passing: their closeness
    [  13,  -6,  -5,  -5,  14], // passing: contested
    [  13,   7,  -4,   3,  -1], // passing: doubtful
    [ -20, -14,  -7, -18, -14], // passing: threatened
    [ -38, -13,  16,   9,   1], // passing: teammate's closeness
    [ -16,   6,  -7, -11,   8], // passing: in sight
    [  12,   4,   2,  -3, -19], // passing: our food nearby
    [  -4,  -6,  28,   0,   5], // passing: our dead end
    [  -1,  -1,   0,  -1,   0], // passing: super
    [   1,   1,  -1,   0,  -1], // ending: any
    [   9,  -6,  11,  11,   9], // ending: dead end
    [  -6,   0,  -3,  -3,   6], // ending: depth
    [  14,  -1,  22,   9,   9], // ending: tip
    [   7,   0,  13,   0,  -3], // ending: junction
    [   0,   8, -15,   9,   7], // ending: corner
    [   7,  -2,  19,   2,  -9], // ending: central
    [   2,   1,   2,   7,  -9], // ending: sight
    [ -19,  -2, -35,  -8,  -6], // ending: food next door
    [  12,   6,  -3,   9,  -1], // ending: food nearby
    [   0,   1,  -9,   7,   0], // ending: food in region
    [ -12,   2,  -7,  -9,   1], // ending: our closeness
    [  -2,   2, -16,  -4,  -4], // ending: their closeness
    [ -10,  -3, -18,   3, -10], // ending: contested
    [   0,  -1,   4,   9,   3], // ending: doubtful
    [ -11,  12, -20,  -2,   4], // ending: threatened
    [ -20,   6,  -7,  -3,   5], // ending: teammate's closeness
    [   2,   8, -11,   4, -11], // ending: in sight
    [   9,   1,  13,   9,  -6], // ending: our food nearby
    [ -35,  -8, -15,   2,   1], // ending: our dead end
    [  -1,  -1,   1,   0,   1], // ending: super
    [ -35, -30,  -1, -54,  11], // eating: late
    [ -29,  -3, -17,   8, -20], // eating: soon
    [ -16,  -4, -13, -13,   5], // denial: late
    [   8,  -2, -10,  -4, -11], // denial: soon
    [ -17,  12,  -5, -18,   1], // threat: late
    [  -2,  -7,  -1,  12,  -9], // threat: soon
    [ -27,  -5,  -8, -10,  -1], // chance: late
    [  38,  -2,   8,  11,   5], // chance: soon
    [ -15,   9,  -6,  -4,  -3], // threat: any
    [ -12,  -5,  -2,   0,  -1], // threat: dead end
    [  -9,  -1,  -3,  -3,   0], // threat: depth
    [  -2,  -1,  -1,  -2,   0], // threat: tip
    [   7,  13,  -4,   5,  -4], // threat: junction
    [  -8,  -7,   3,   0,   0], // threat: corner
    [  -4,  -6,   3,   0,  -1], // threat: central
    [ -10,   6, -14,  -1,  -7], // threat: sight
    [ -12, -10,  -3,  -3,   4], // chance: any
    [  -9,   3,   0,   0,  -1], // chance: dead end
    [  -6,   1,   0,  -2,  -1], // chance: depth
    [  -3,   0,  -2,  -2,  -1], // chance: tip
    [   5,  10,  -1,  -8,   7], // chance: junction
    [  24,  -2,  11,  10,   2], // chance: corner
    [   7,  -9,  -6,   0,   8], // chance: central
    [  21, -17,  15,   1,   5], // chance: sight
    [ -29,  22,  -6,  -9, -10], // meeting: hunter
    [ -10,  -3,  -3,  -1,   0], // meeting: cornered
    [  -2,   5,  -7,   0,   2], // meeting: twin
    [ -29, -23, -23,   3,   6], // meeting: prey
    [  -3,  -5,  16, -11,   4], // meeting: cornering
    [   3,  -6,   2,  21,   2], // crossing: early across
    [ -10,  -4,  -3,  -2,  -1], // crossing: early along
    [ -10,  15, -13, -14,  12], // crossing: across
    [ -10,   6,  -9,   4,   0], // crossing: along
    [  -9,  -4,  -4, -11, -15], // crossing: late across
    [ -17,  -6,  -2,  -4,   0], // crossing: late along
    [ -19,  11,  -6,  -5,   0], // threat: first step
    [  -4,   5,  -5,  -5,  -2], // threat: second step
    [   0,   0,  -2,   1,   0], // threat: after a switch
    [  -8,   3,  -4,  -2,  -3], // threat: after a boost
    [   0,   0,   5,   2,  -1], // threat: almost ready
    [ -50, -23,   0,   3,   8], // chance: first step
    [ -17, -19,  -7,  -1,  -8], // chance: second step
    [  52,   5,  13,  -1,  10], // chance: after a switch
    [  -9,   5,  -8, -12,   1], // chance: after a boost
    [   0,  11,  -3,   5,  -4], // chance: almost ready
    [ -55,  -4, -24, -18,  -7], // fight: hidden kill
    [  34,   1,  -2,  -8,  -4], // fight: hidden death
    [ -24,  -1,  -2,   0,   0], // fight: hidden forced kill
    [ -18,  -2,  -8, -12,  -4], // fight: hidden forced death
    [  -5,   0,  -4,  -1,  -1], // fight: hidden block
    [  -2,  -1,   0,  -2,   0], // fight: hidden worst case
    [  -5,  -6,  -1, -13,   1], // fight: kill
    [  -1,  -1,  -4,  -2,  -1], // fight: death
    [ -12, -10,   0,   3,   1], // fight: forced kill
    [ -23,  -1,  -6,  -8,   0], // fight: forced death
    [ -18,  -3,  -5,  -7,  -1], // fight: block
    [   0,   0,  -2,   0,   0], // fight: worst case
    [ -14,   3,  -7,  -1,   4], // crowding: any
    [ -17,  14,  -4,   1,   5], // stride: boost
    [ -19,   6, -15, -25,  -3], // stride: switch
    [ -23, -22,   8,   7,   8], // stride: wait
    [ -22,   2,  35, -17, -16], // stride: half step
    [ -10,  -4,   5,  -6,  10], // stride: turn back
    [  38,  -7,  -4,  -5, -10], // stride: hunter near
    [  14,  18,  11,   8,  10], // stride: prey near
    [   6,  -2,  -5,   4,  17], // stride: twin near
    [ -27,   9, -33,   9,  11], // stride: boost near hunter
    [  -7,  22, -19,   1, -13], // stride: boost near prey
    [ -14,   6, -15,   9,  -8], // stride: boost near twin
    [ -25,  -2, -11,  -9,   3], // stride: boost in dead end
    [ -14,  14, -22,  -3,   2], // stride: boost in sight
    [   0,  -6,  10, -14,   3], // stride: switch near prey
    [  -8,   4, -24, -37, -13], // stride: slow near hunter
    [  15,  -3, -20, -13,  -9], // stride: dead end near hunter
    [  -6, -16,   6, -12, -21], // stride: blind near hunter
    [ -12,   6,   4,  18,  -1], // stride: blind near prey
    [  -2,   7,  -9,   5, -35], // stride: reveals hunter
    [ -12,   5,   6,   5,   3], // stride: reveals prey
    [  -1,   2,   2,  -2,  -8], // stride: reveals pellets
    [  -7, -10,   1,  -1,  13], // stride: teammate near
    [  36,  -3, -39,  -9,  14], // stride: pellets now
    [   6,   6,  11,   3, -26], // stride: food ahead
    [  -3,  22,  -1, -12,   8], // stride: steps where food is
    [ -19,   1, -15,   2,   6], // stride: boosted near hunter
    [ -25,   3,   9,  -3, -14], // stride: boosted near prey
    [  12,   5,  11,   7,   6], // stride: ready near twin
    [   5, -11,  -6, -17,  16], // stride: twin oncoming
    [  -2, -10,   1, -10,   4], // stride: prey oncoming
    [  -9,  14,  -2, -11,  22], // stride: prey in dead end
];

/// In the same units.
#[rustfmt::skip]
pub(super) const HABITS: [i16; 65] = [
      26, // habit, appeal: fade
      92, // habit, appeal: floor
      -2, // habit, appeal: retread
     -27, // habit, taste: ghost food
      63, // habit, taste: teamwork
      -4, // habit, taste: rivalry
     -72, // habit, taste: own super
     -61, // habit, taste: other super
     -13, // habit, taste: lost super
     -20, // habit, taste: dead end
       2, // habit, taste: junction
      -3, // habit, draw: next bite
      -7, // habit, draw: depth
      -7, // habit, draw: dead end
      -2, // habit, draw: junction
     -31, // habit, draw: central
      12, // habit, draw: food nearby
     103, // habit, draw: food in region
      19, // habit, draw: food in region early
       9, // habit, draw: our closeness
      80, // habit, stride: boost
     -15, // habit, stride: boost early
    -164, // habit, stride: boost after holding back
     -40, // habit, stride: boost at the start
       0, // habit, stride: boost by stake
     -24, // habit, stride: boost in dead end
      46, // habit, stride: switch
     -39, // habit, stride: switch early
     -99, // habit, stride: switch after holding back
      -9, // habit, stride: switch at the start
       0, // habit, stride: switch by stake
      58, // habit, stride: wait
      52, // habit, stride: half step
     -11, // habit, stride: half step to junction
     -73, // habit, stride: half step to tip
      12, // habit, stride: turn back
      36, // habit, stride: turn back early
       2, // habit, stride: turn back at junction
      17, // habit, stride: turn back boosted
      27, // habit, stride: pellets
      27, // habit, stride: pellets when ready
     -12, // habit, stride: retread
      14, // habit, stride: echo
      17, // habit, stride: echo early
       5, // habit, near twin: approach
     -15, // habit, near twin: approach if seen
     -12, // habit, near twin: boost
      -6, // habit, near twin: switch
     -12, // habit, near twin: stay in reach
       4, // habit, near twin: round a corner
     -11, // habit, near hunter: approach
     -15, // habit, near hunter: approach if seen
     -20, // habit, near hunter: boost
       8, // habit, near hunter: switch
     -57, // habit, near hunter: stay in reach
      -6, // habit, near hunter: round a corner
      23, // habit, near prey: approach
     -17, // habit, near prey: approach if seen
      -4, // habit, near prey: boost
     -16, // habit, near prey: switch
      -7, // habit, near prey: stay in reach
       0, // habit, near prey: round a corner
      30, // habit, ambush: any
      30, // habit, ambush: cannot answer
       5, // habit, ambush: in sight
];

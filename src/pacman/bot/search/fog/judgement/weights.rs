//! Made by `pacarena fit pacman --league 4 --games 40960 --work 50 --seed 3 --set 'worlds=120,hypotheses=128'`.
//! It went on from the weights before these, which had learnt from 28672 games.

/// The games that these weights have learnt from.
pub(crate) const GAMES: u64 = 69632;

/// In units of `WEIGHT_UNIT`. The columns: always, early, late, team size, lead in pacs.
#[rustfmt::skip]
pub(super) const PRICES: [[i16; 5]; 194] = [
    [-113, -46, -34, -41, -23], // eating: any
    [  67,  -3,  32,  -2, -16], // eating: dead end
    [  -4,   5,  13, -23, -23], // eating: depth
    [ -20,   5, -34, -18, -21], // eating: tip
    [ -61,  -3,  -4,  -6,  11], // eating: junction
    [  -3,   3,  13,   7,  -2], // eating: corner
    [  14,  10,  11, -12,   0], // eating: central
    [ -12,  -2,   9, -11,   6], // eating: sight
    [  -5, -19,   7, -10, -18], // eating: food next door
    [  19,  -3, -14,  -3, -13], // eating: food nearby
    [  74,  27, -19, -33, -18], // eating: food in region
    [ -13, -26,  33,  -4,   1], // eating: our closeness
    [ -18,  15,  -3,  14,   6], // eating: their closeness
    [  -2,   5,  14, -18,  -4], // eating: contested
    [  10,  18,  -2,  17,  15], // eating: doubtful
    [ -45, -18, -26, -31,   8], // eating: threatened
    [ -80,  -3, -26,  10, -10], // eating: teammate's closeness
    [   0, -11,  13,  12,  11], // eating: in sight
    [ -39, -31, -19, -25,  -3], // eating: our food nearby
    [  -6,  -6,   4,  18, -10], // eating: our dead end
    [ -30, -31,   0, -11,   0], // eating: super
    [ -15, -25, -10, -21, -10], // denial: any
    [  50,  18,   8,   4,  -8], // denial: dead end
    [  18,  12,  -4,  -2,  -8], // denial: depth
    [ -16,   1, -20, -11,  -9], // denial: tip
    [  49,  -1,  27,  15,   4], // denial: junction
    [ -10,  -5,  12,  -3,  -1], // denial: corner
    [  15,   4, -10, -28,   7], // denial: central
    [  28, -23,  -2,  -9,  -5], // denial: sight
    [ -54, -45,  25,   4, -10], // denial: food next door
    [  -4, -18,   8,  12, -20], // denial: food nearby
    [  32,   5, -14, -16, -24], // denial: food in region
    [  45,  -3,  17, -11,  -8], // denial: our closeness
    [   3, -26,  29,  16, -12], // denial: their closeness
    [  57, -36,  52,  31,  -7], // denial: contested
    [ -49,  15, -20,  10,  11], // denial: doubtful
    [  14,  -8, -24,   5, -22], // denial: threatened
    [ -20, -15, -21, -18, -16], // denial: teammate's closeness
    [  17,   1,  -2, -16, -10], // denial: in sight
    [  19,  -8, -13,   0,   2], // denial: our food nearby
    [  -3,  -4,   9, -17,  10], // denial: our dead end
    [   2,   0,   1,  -8,   0], // denial: super
    [ -75, -60,  -3, -32,  -5], // leftover: any
    [   0,  -9, -15,  -5,  -7], // leftover: dead end
    [   7,  -8,   6,   1,   5], // leftover: depth
    [   3,  -8,   8,   2,   0], // leftover: tip
    [  32,  14,   7,  13,   0], // leftover: junction
    [   2,  -4,   5,  -5,   1], // leftover: corner
    [ -16,   7,   0,  20,  17], // leftover: central
    [   2, -24,   3,   1,   1], // leftover: sight
    [   9,  -9,  -4, -18,  -6], // leftover: food next door
    [ -18, -11,  -6, -30, -14], // leftover: food nearby
    [  24,   3,  13,   8,   9], // leftover: food in region
    [ -13,  26, -20,   9,   2], // leftover: our closeness
    [ -22,  -4, -14,  -8,   2], // leftover: their closeness
    [   5,  -5,  32,  -2,   5], // leftover: contested
    [  47,  39,   1,  34,  12], // leftover: doubtful
    [  21,  12,   9,   3,   0], // leftover: threatened
    [ -31,  -9,   0, -19,   5], // leftover: teammate's closeness
    [  19,  19,  -9,   4,   2], // leftover: in sight
    [ -18,  -2,  -2,   0,  -4], // leftover: our food nearby
    [  -1,  -7,  16,   4,  13], // leftover: our dead end
    [ -14, -11,   0,  -9,   0], // leftover: super
    [ -62, -30,  23, -33,   2], // passing: any
    [   0,  -2,   9,  -2, -18], // passing: dead end
    [  -4,   3,  14,   0, -22], // passing: depth
    [   6,   2,  -1,   3,   3], // passing: tip
    [   9, -10,  -9,   5,   9], // passing: junction
    [  13,  10,  16,  15,  16], // passing: corner
    [  28,   2, -29, -16, -22], // passing: central
    [   5, -15,  11,   7,   8], // passing: sight
    [ -22,  -7, -28,   4,  -7], // passing: food next door
    [ -15,   7, -37,  -4, -12], // passing: food nearby
    [  94,  26, -80, -36,  -6], // passing: food in region
    [ -48,   0,  40,  13,  -2], // passing: our closeness
    [ -27,   6,  18,  13,   9], // passing: their closeness
    [   1,  -9,  13,  -8, -23], // passing: contested
    [   5,   6, -25,  10,  -2], // passing: doubtful
    [  -7, -20,  -1,  13,  32], // passing: threatened
    [ -26, -16,  31,   1,  -5], // passing: teammate's closeness
    [  -2,   5, -18,   3, -20], // passing: in sight
    [  36, -10, -25, -16,   3], // passing: our food nearby
    [   6,   8,   2, -19, -10], // passing: our dead end
    [  -3,  -2,   0,  -2,   0], // passing: super
    [  -7,  -7,   0,  -3,  -1], // ending: any
    [ -11,  -3,  -2,  24,  19], // ending: dead end
    [ -34,  -3,  -8,  25,  -7], // ending: depth
    [  20,  -6,   7,  -2,   0], // ending: tip
    [  12, -16,   8,  -3,   7], // ending: junction
    [   1,   7,  11,  12, -19], // ending: corner
    [ -11,  -5,   3, -20,  11], // ending: central
    [  -4, -11, -17,  16,  -7], // ending: sight
    [ -10,  17,   8,  -2,  -8], // ending: food next door
    [   5,  16,   6,  -1,  -1], // ending: food nearby
    [   4,   2, -11, -12, -10], // ending: food in region
    [   2,  -6,  24,  -1,  19], // ending: our closeness
    [  -3,  11,   0,  -2,  -2], // ending: their closeness
    [  -3,   5,  -8,  11, -15], // ending: contested
    [  -3,   0,   3,   2,  -6], // ending: doubtful
    [  -1,   2,  10, -11,  16], // ending: threatened
    [   0,  -5,  10,  20,  -3], // ending: teammate's closeness
    [  -2,  13, -10,   8,  34], // ending: in sight
    [   7, -18,   1,   3,   8], // ending: our food nearby
    [   4,  -4, -21,  20,  43], // ending: our dead end
    [   7,   7,   0,   3,   1], // ending: super
    [ -22, -29, -26, -39,   1], // eating: late
    [ -18,   4, -35,  -6, -52], // eating: soon
    [ -36, -13, -15, -59,  -2], // denial: late
    [  10,   6, -13,   2, -10], // denial: soon
    [ -29,  12, -23,  -1,  -5], // threat: late
    [  14, -18,   0,  -1, -10], // threat: soon
    [ -21,  -9,  -4, -10,  -4], // chance: late
    [  11,  14, -24,  -6,  -4], // chance: soon
    [ -20,  -6, -13,  -4,  -9], // threat: any
    [ -26,  -7,  -3,  10,  -1], // threat: dead end
    [ -23,  -5,  -6,   0,  -1], // threat: depth
    [   1,  -1,  -1,   3,   0], // threat: tip
    [  -9, -12,  -5, -11,   0], // threat: junction
    [ -19,   8,  -4, -15,   1], // threat: corner
    [   7, -10,  11,  23,  -9], // threat: central
    [   6, -17,   1, -10, -22], // threat: sight
    [ -21,  -2, -17, -14,  -5], // chance: any
    [   5,   9,  12,   0,   3], // chance: dead end
    [  15,   6,  11,   6,  -1], // chance: depth
    [  -5,   1,  -3,  -2,  -1], // chance: tip
    [  47,  30,  -4,   5,  -4], // chance: junction
    [  43,  20,  -7, -24,   0], // chance: corner
    [  -3, -13, -24,  -4,   0], // chance: central
    [  23, -20, -25,  -3, -11], // chance: sight
    [ -70, -34,  -6, -10, -19], // meeting: hunter
    [ -16,  -3,  -4,  -3,  -2], // meeting: cornered
    [  33,  22, -26,   3,  -3], // meeting: twin
    [ -28, -15, -39, -19,  -8], // meeting: prey
    [ -29,  11,  -8, -17,  -5], // meeting: cornering
    [ -25, -16,   8,   3,  -2], // crossing: early across
    [ -16,  -9,   3,  -6,   0], // crossing: early along
    [   0, -16, -36,  -9, -14], // crossing: across
    [  18,  12, -12,   3,  -1], // crossing: along
    [ -15,  15, -17,  -7,  -6], // crossing: late across
    [ -22,  -8,  -2,  -6,  -1], // crossing: late along
    [ -78, -26,  -5, -25,  -2], // threat: first step
    [  38,   7, -16,  20, -17], // threat: second step
    [  -6,   1,  -4,  -4,   0], // threat: after a switch
    [   1,  -6,   2,   4,   0], // threat: after a boost
    [   4,  14,  -4,  -3,   1], // threat: almost ready
    [ -66, -19,  -1,  22,   2], // chance: first step
    [ -43, -10,  -4, -19,  -6], // chance: second step
    [  69,  -3,  -8, -36,  -4], // chance: after a switch
    [  -4,  18, -22,   1,   1], // chance: after a boost
    [   1,  11,   0,   6,  -4], // chance: almost ready
    [ -49, -22,   5, -17,  13], // fight: hidden kill
    [  61,  32, -70, -23, -17], // fight: hidden death
    [ -43,   0, -10, -12,  -2], // fight: hidden forced kill
    [ -58,  -9, -39, -38, -11], // fight: hidden forced death
    [ -26,  -2, -12,  -9,  -1], // fight: hidden block
    [  -5,  -2,  -3,  -3,  -1], // fight: hidden worst case
    [ -40, -17,  -4, -13,  -2], // fight: kill
    [ -20,   4, -16, -22,   1], // fight: death
    [ -52, -26, -19, -25,  -2], // fight: forced kill
    [-103,  -9, -63, -69, -20], // fight: forced death
    [ -29,  -1, -22,  -8,   2], // fight: block
    [  -7,  -3,  -4,  -3,   0], // fight: worst case
    [ -81, -14, -52, -40,  -1], // crowding: any
    [-106,  25,   6, -16, -19], // stride: boost
    [ -76,  28, -26, -19, -13], // stride: switch
    [ -28, -22,  15,   5,   3], // stride: wait
    [ -14, -34,   3,   6,  11], // stride: half step
    [  -8,  -2,   3,   0,   0], // stride: turn back
    [  25, -30, -21, -15,   0], // stride: hunter near
    [   5,  24,  -7,  -2,  -9], // stride: prey near
    [   5,   9, -14,   5,  29], // stride: twin near
    [ -15,   7,   2,  16,   9], // stride: boost near hunter
    [  -4,  20,  -6,   0,  13], // stride: boost near prey
    [  -1,  21, -17,  -1,  12], // stride: boost near twin
    [  -8,  38,  -6,  -5,   0], // stride: boost in dead end
    [   7,  35,   7,  -8, -18], // stride: boost in sight
    [  -5,  13,  28, -33, -21], // stride: switch near prey
    [  -3,  -2,   5,   8,   1], // stride: slow near hunter
    [   7, -23,  -7,   5,  -3], // stride: dead end near hunter
    [  -1,  -5,  -3,  11,  -6], // stride: blind near hunter
    [  -4,  -1,  -7,   4, -12], // stride: blind near prey
    [   1,   1,  -2,   5,   2], // stride: reveals hunter
    [  -2,  -4,   6,  -5,   3], // stride: reveals prey
    [  19,  12,  24,   0,  10], // stride: reveals pellets
    [  -3,   0,   5, -16,  17], // stride: teammate near
    [  36, -21, -33,   3, -16], // stride: pellets now
    [  17, -29, -26,  12,  -3], // stride: food ahead
    [ -29,  10,  31,   3,  -1], // stride: steps where food is
    [ -18,   4,  13,  11,  13], // stride: boosted near hunter
    [ -18, -22,  24,  24,  24], // stride: boosted near prey
    [  26,  10, -27,   2,  -7], // stride: ready near twin
    [  -1,   0,  19,   0,  -4], // stride: twin oncoming
    [  10, -12, -11, -10,   3], // stride: prey oncoming
    [  -8,  -3,   1,   7,  25], // stride: prey in dead end
];

/// In the same units.
#[rustfmt::skip]
pub(super) const HABITS: [i16; 65] = [
      25, // habit, appeal: fade
      94, // habit, appeal: floor
      -9, // habit, appeal: retread
     -30, // habit, taste: ghost food
      64, // habit, taste: teamwork
       4, // habit, taste: rivalry
     -73, // habit, taste: own super
     -66, // habit, taste: other super
     -17, // habit, taste: lost super
     -22, // habit, taste: dead end
      -2, // habit, taste: junction
       1, // habit, draw: next bite
      -6, // habit, draw: depth
      -5, // habit, draw: dead end
      -2, // habit, draw: junction
     -38, // habit, draw: central
      11, // habit, draw: food nearby
     125, // habit, draw: food in region
      16, // habit, draw: food in region early
      11, // habit, draw: our closeness
      91, // habit, stride: boost
     -21, // habit, stride: boost early
    -175, // habit, stride: boost after holding back
     -36, // habit, stride: boost at the start
       1, // habit, stride: boost by stake
     -25, // habit, stride: boost in dead end
      67, // habit, stride: switch
     -77, // habit, stride: switch early
    -126, // habit, stride: switch after holding back
     -23, // habit, stride: switch at the start
      12, // habit, stride: switch by stake
      56, // habit, stride: wait
      47, // habit, stride: half step
      -7, // habit, stride: half step to junction
     -75, // habit, stride: half step to tip
      13, // habit, stride: turn back
      42, // habit, stride: turn back early
       4, // habit, stride: turn back at junction
      16, // habit, stride: turn back boosted
      29, // habit, stride: pellets
      34, // habit, stride: pellets when ready
     -11, // habit, stride: retread
      20, // habit, stride: echo
      13, // habit, stride: echo early
       5, // habit, near twin: approach
     -19, // habit, near twin: approach if seen
     -17, // habit, near twin: boost
     -22, // habit, near twin: switch
      -9, // habit, near twin: stay in reach
       4, // habit, near twin: round a corner
     -13, // habit, near hunter: approach
      -9, // habit, near hunter: approach if seen
     -21, // habit, near hunter: boost
       2, // habit, near hunter: switch
     -85, // habit, near hunter: stay in reach
      -6, // habit, near hunter: round a corner
      22, // habit, near prey: approach
     -20, // habit, near prey: approach if seen
      -9, // habit, near prey: boost
     -47, // habit, near prey: switch
      -4, // habit, near prey: stay in reach
      -2, // habit, near prey: round a corner
      56, // habit, ambush: any
      15, // habit, ambush: cannot answer
      -3, // habit, ambush: in sight
];

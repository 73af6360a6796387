//! The weights from which `pacarena fit pacman --fresh` starts.

/// The games that these weights have learnt from.
pub(crate) const GAMES: u64 = 0;

/// In units of `WEIGHT_UNIT`. The columns: always, early, late, team size, lead in pacs.
#[rustfmt::skip]
pub(super) const WEIGHTS: [[i16; 5]; 149] = [
    [   0,   0,   0,   0,   0], // eating: any
    [   0,   0,   0,   0,   0], // eating: dead end
    [   0,   0,   0,   0,   0], // eating: depth
    [   0,   0,   0,   0,   0], // eating: tip
    [   0,   0,   0,   0,   0], // eating: junction
    [   0,   0,   0,   0,   0], // eating: corner
    [   0,   0,   0,   0,   0], // eating: central
    [   0,   0,   0,   0,   0], // eating: sight
    [   0,   0,   0,   0,   0], // eating: food next door
    [   0,   0,   0,   0,   0], // eating: food nearby
    [   0,   0,   0,   0,   0], // eating: food in region
    [   0,   0,   0,   0,   0], // eating: our closeness
    [   0,   0,   0,   0,   0], // eating: their closeness
    [   0,   0,   0,   0,   0], // eating: contested
    [   0,   0,   0,   0,   0], // eating: doubtful
    [   0,   0,   0,   0,   0], // eating: threatened
    [   0,   0,   0,   0,   0], // eating: super
    [   0,   0,   0,   0,   0], // denial: any
    [   0,   0,   0,   0,   0], // denial: dead end
    [   0,   0,   0,   0,   0], // denial: depth
    [   0,   0,   0,   0,   0], // denial: tip
    [   0,   0,   0,   0,   0], // denial: junction
    [   0,   0,   0,   0,   0], // denial: corner
    [   0,   0,   0,   0,   0], // denial: central
    [   0,   0,   0,   0,   0], // denial: sight
    [   0,   0,   0,   0,   0], // denial: food next door
    [   0,   0,   0,   0,   0], // denial: food nearby
    [   0,   0,   0,   0,   0], // denial: food in region
    [   0,   0,   0,   0,   0], // denial: our closeness
    [   0,   0,   0,   0,   0], // denial: their closeness
    [   0,   0,   0,   0,   0], // denial: contested
    [   0,   0,   0,   0,   0], // denial: doubtful
    [   0,   0,   0,   0,   0], // denial: threatened
    [   0,   0,   0,   0,   0], // denial: super
    [   0,   0,   0,   0,   0], // leftover: any
    [   0,   0,   0,   0,   0], // leftover: dead end
    [   0,   0,   0,   0,   0], // leftover: depth
    [   0,   0,   0,   0,   0], // leftover: tip
    [   0,   0,   0,   0,   0], // leftover: junction
    [   0,   0,   0,   0,   0], // leftover: corner
    [   0,   0,   0,   0,   0], // leftover: central
    [   0,   0,   0,   0,   0], // leftover: sight
    [   0,   0,   0,   0,   0], // leftover: food next door
    [   0,   0,   0,   0,   0], // leftover: food nearby
    [   0,   0,   0,   0,   0], // leftover: food in region
    [   0,   0,   0,   0,   0], // leftover: our closeness
    [   0,   0,   0,   0,   0], // leftover: their closeness
    [   0,   0,   0,   0,   0], // leftover: contested
    [   0,   0,   0,   0,   0], // leftover: doubtful
    [   0,   0,   0,   0,   0], // leftover: threatened
    [   0,   0,   0,   0,   0], // leftover: super
    [   0,   0,   0,   0,   0], // passing: any
    [   0,   0,   0,   0,   0], // passing: dead end
    [   0,   0,   0,   0,   0], // passing: depth
    [   0,   0,   0,   0,   0], // passing: tip
    [   0,   0,   0,   0,   0], // passing: junction
    [   0,   0,   0,   0,   0], // passing: corner
    [   0,   0,   0,   0,   0], // passing: central
    [   0,   0,   0,   0,   0], // passing: sight
    [   0,   0,   0,   0,   0], // passing: food next door
    [   0,   0,   0,   0,   0], // passing: food nearby
    [   0,   0,   0,   0,   0], // passing: food in region
    [   0,   0,   0,   0,   0], // passing: our closeness
    [   0,   0,   0,   0,   0], // passing: their closeness
    [   0,   0,   0,   0,   0], // passing: contested
    [   0,   0,   0,   0,   0], // passing: doubtful
    [   0,   0,   0,   0,   0], // passing: threatened
    [   0,   0,   0,   0,   0], // passing: super
    [   0,   0,   0,   0,   0], // ending: any
    [   0,   0,   0,   0,   0], // ending: dead end
    [   0,   0,   0,   0,   0], // ending: depth
    [   0,   0,   0,   0,   0], // ending: tip
    [   0,   0,   0,   0,   0], // ending: junction
    [   0,   0,   0,   0,   0], // ending: corner
    [   0,   0,   0,   0,   0], // ending: central
    [   0,   0,   0,   0,   0], // ending: sight
    [   0,   0,   0,   0,   0], // ending: food next door
    [   0,   0,   0,   0,   0], // ending: food nearby
    [   0,   0,   0,   0,   0], // ending: food in region
    [   0,   0,   0,   0,   0], // ending: our closeness
    [   0,   0,   0,   0,   0], // ending: their closeness
    [   0,   0,   0,   0,   0], // ending: contested
    [   0,   0,   0,   0,   0], // ending: doubtful
    [   0,   0,   0,   0,   0], // ending: threatened
    [   0,   0,   0,   0,   0], // ending: super
    [   0,   0,   0,   0,   0], // eating: late
    [   0,   0,   0,   0,   0], // eating: soon
    [   0,   0,   0,   0,   0], // denial: late
    [   0,   0,   0,   0,   0], // denial: soon
    [   0,   0,   0,   0,   0], // threat: late
    [   0,   0,   0,   0,   0], // threat: soon
    [   0,   0,   0,   0,   0], // chance: late
    [   0,   0,   0,   0,   0], // chance: soon
    [   0,   0,   0,   0,   0], // meeting: hunter
    [   0,   0,   0,   0,   0], // meeting: cornered
    [   0,   0,   0,   0,   0], // meeting: twin
    [   0,   0,   0,   0,   0], // meeting: prey
    [   0,   0,   0,   0,   0], // meeting: cornering
    [   0,   0,   0,   0,   0], // crossing: early across
    [   0,   0,   0,   0,   0], // crossing: early along
    [   0,   0,   0,   0,   0], // crossing: across
    [   0,   0,   0,   0,   0], // crossing: along
    [   0,   0,   0,   0,   0], // crossing: late across
    [   0,   0,   0,   0,   0], // crossing: late along
    [   0,   0,   0,   0,   0], // threat: first step
    [   0,   0,   0,   0,   0], // threat: second step
    [   0,   0,   0,   0,   0], // threat: after a switch
    [   0,   0,   0,   0,   0], // threat: after a boost
    [   0,   0,   0,   0,   0], // threat: almost ready
    [   0,   0,   0,   0,   0], // chance: first step
    [   0,   0,   0,   0,   0], // chance: second step
    [   0,   0,   0,   0,   0], // chance: after a switch
    [   0,   0,   0,   0,   0], // chance: after a boost
    [   0,   0,   0,   0,   0], // chance: almost ready
    [   0,   0,   0,   0,   0], // fight: hidden kill
    [   0,   0,   0,   0,   0], // fight: hidden death
    [   0,   0,   0,   0,   0], // fight: hidden forced kill
    [   0,   0,   0,   0,   0], // fight: hidden forced death
    [   0,   0,   0,   0,   0], // fight: hidden block
    [   0,   0,   0,   0,   0], // fight: hidden worst case
    [   0,   0,   0,   0,   0], // fight: kill
    [   0,   0,   0,   0,   0], // fight: death
    [   0,   0,   0,   0,   0], // fight: forced kill
    [   0,   0,   0,   0,   0], // fight: forced death
    [   0,   0,   0,   0,   0], // fight: block
    [   0,   0,   0,   0,   0], // fight: worst case
    [   0,   0,   0,   0,   0], // crowding: any
    [   0,   0,   0,   0,   0], // stride: boost
    [   0,   0,   0,   0,   0], // stride: switch
    [   0,   0,   0,   0,   0], // stride: wait
    [   0,   0,   0,   0,   0], // stride: half step
    [   0,   0,   0,   0,   0], // stride: turn back
    [   0,   0,   0,   0,   0], // stride: hunter near
    [   0,   0,   0,   0,   0], // stride: prey near
    [   0,   0,   0,   0,   0], // stride: twin near
    [   0,   0,   0,   0,   0], // stride: boost near hunter
    [   0,   0,   0,   0,   0], // stride: boost near prey
    [   0,   0,   0,   0,   0], // stride: boost near twin
    [   0,   0,   0,   0,   0], // stride: boost in dead end
    [   0,   0,   0,   0,   0], // stride: boost in sight
    [   0,   0,   0,   0,   0], // stride: switch near prey
    [   0,   0,   0,   0,   0], // stride: slow near hunter
    [   0,   0,   0,   0,   0], // stride: dead end near hunter
    [   0,   0,   0,   0,   0], // stride: blind near hunter
    [   0,   0,   0,   0,   0], // stride: blind near prey
    [   0,   0,   0,   0,   0], // stride: reveals hunter
    [   0,   0,   0,   0,   0], // stride: reveals prey
    [   0,   0,   0,   0,   0], // stride: reveals pellets
    [   0,   0,   0,   0,   0], // stride: teammate near
];

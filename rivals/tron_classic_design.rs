//! The reference rival for torus Tron, after the published design of the 2010 Google AI Challenge winner.
//!
//! Iterative-deepening alpha-beta: we move, the nearest rival replies, then all moves resolve at
//! once. Leaves are scored by Voronoi territory, drawn with the walls as they stand and with walls
//! breached by helper bots. Once nobody can reach us, a tree of chambers guides the filling.
//!
//! Build: `rustc -O --edition 2021 tron_classic_design.rs`.
//! Options: `--ms N` is the time per turn (default 85); `--work N` is a number of evaluations
//! instead; `--seed N` changes the order of equal moves; `--stats` logs each search to stderr.

use std::array::from_fn;
use std::io::{self, BufRead};
use std::ops::{BitAnd, BitOr, Sub};
use std::time::{Duration, Instant};

const WIDTH: usize = 30;
const HEIGHT: usize = 15;
/// Cells are numbered `32 * y + x`.
const CELLS: usize = 512;

/// Moves 0 to 3 are headings. `STAY` leaves a rival out of the search.
type Move = usize;
const DEPLOY: Move = 4;
const STAY: Move = 5;
const WORDS: [&str; 5] = ["LEFT", "RIGHT", "UP", "DOWN", "DEPLOY"];

// Scores are in thousandths of a move. An edge counts once from each owned end.
const WIN: i32 = 10_000_000;
const DRAW: i32 = -40_000;
const CRASH_RISK: i32 = 40_000;
const CELL: i32 = 55;
const EDGE: i32 = 194;
const WALK: i32 = 540;
/// The percentage weights of territory with no, one and two breaches, by `Phase`.
const BLEND: [[i32; LAYERS]; 3] = [[45, 30, 25], [60, 30, 10], [0, 30, 10]];
/// The worth of 0 to 3 charges, in percent of the price of one. The last is the dearest.
const STOCK: [i32; 4] = [0, 130, 230, 330];
const LAYERS: usize = 3;
const HINTS: usize = 1 << 18;

fn ahead(cell: usize, heading: Move) -> usize {
    static NEIGHBOURS: [[u16; 4]; CELLS] = {
        let (mut table, mut cell) = ([[0; 4]; CELLS], 0);
        while cell < CELLS {
            let (x, row, c) = (cell as u16 % 32, cell as u16 / 32 * 32, cell as u16);
            let (left, right) = (row + (x + 29) % 30, row + (x + 1) % 30);
            table[cell] = [left, right, (c + 448) % 480, (c + 32) % 480];
            cell += 1;
        }
        table
    };
    NEIGHBOURS[cell % CELLS][heading % 4] as usize % CELLS
}

fn distance(a: usize, b: usize) -> usize {
    let (dx, dy) = ((a % 32).abs_diff(b % 32), (a / 32).abs_diff(b / 32));
    dx.min(WIDTH - dx) + dy.min(HEIGHT - dy)
}

fn mix(value: usize) -> usize {
    let product = (value as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((product ^ product >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize
}

/// A set of cells, a word a row. The sixteenth word is padding, so that it fills a vector.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
struct Bits([u32; 16]);

macro_rules! operator {
    ($name:ident, $method:ident, $($symbol:tt)+) => {
        impl $name for Bits {
            type Output = Bits;
            #[inline(always)]
            fn $method(self, other: Bits) -> Bits {
                Bits(from_fn(|y| self.0[y] $($symbol)+ other.0[y]))
            }
        }
    };
}
operator!(BitAnd, bitand, &);
operator!(BitOr, bitor, |);
operator!(Sub, sub, &!);

impl Bits {
    fn board() -> Bits {
        Bits(from_fn(|y| if y < HEIGHT { (1 << WIDTH) - 1 } else { 0 }))
    }

    #[inline(always)]
    fn of(cell: usize) -> Bits {
        Bits(from_fn(|y| ((y == cell / 32) as u32) << (cell % 32)))
    }

    fn has(&self, cell: usize) -> bool {
        self.0[cell / 32 % 16] >> (cell % 32) & 1 == 1
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) != 0
    }

    #[inline(always)]
    fn count(self) -> i32 {
        self.0.iter().map(|row| row.count_ones() as i32).sum()
    }

    /// The set moved one step each way. Stray bits appear off the board, so callers mask them.
    /// `WIDE` spells out in AVX2 what the compiler does not find by itself.
    #[inline(always)]
    fn shifts<const WIDE: bool>(self) -> [Bits; 4] {
        const UP: [u32; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 15];
        const DOWN: [u32; 16] = [14, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15];
        #[cfg(target_arch = "x86_64")]
        if WIDE {
            use std::{arch::x86_64::*, mem::transmute};
            // SAFETY: only `Voronoi::of` sets `WIDE`, and it checks the features first.
            return unsafe {
                let [lo, hi] = transmute::<Bits, [__m256i; 2]>(self);
                let pick = |v, order| {
                    _mm256_permutevar8x32_epi32(v, transmute::<[u32; 8], __m256i>(order))
                };
                let left =
                    |v| _mm256_or_si256(_mm256_srli_epi32::<1>(v), _mm256_slli_epi32::<29>(v));
                let right =
                    |v| _mm256_or_si256(_mm256_slli_epi32::<1>(v), _mm256_srli_epi32::<29>(v));
                let (lo_up, hi_up) = (
                    pick(lo, [1, 2, 3, 4, 5, 6, 7, 0]),
                    pick(hi, [1, 2, 3, 4, 5, 6, 0, 0]),
                );
                let (lo_down, hi_down) = (
                    pick(lo, [7, 0, 1, 2, 3, 4, 5, 6]),
                    pick(hi, [6, 0, 1, 2, 3, 4, 5, 7]),
                );
                transmute::<[[__m256i; 2]; 4], [Bits; 4]>([
                    [left(lo), left(hi)],
                    [right(lo), right(hi)],
                    [
                        _mm256_blend_epi32::<0x80>(lo_up, hi_up),
                        _mm256_blend_epi32::<0x40>(hi_up, pick(lo, [0; 8])),
                    ],
                    [
                        _mm256_blend_epi32::<1>(lo_down, hi_down),
                        _mm256_blend_epi32::<1>(hi_down, lo_down),
                    ],
                ])
            };
        }
        [
            Bits(from_fn(|y| self.0[y] >> 1 | self.0[y] << (WIDTH - 1))),
            Bits(from_fn(|y| self.0[y] << 1 | self.0[y] >> (WIDTH - 1))),
            Bits(from_fn(|y| self.0[UP[y] as usize])),
            Bits(from_fn(|y| self.0[DOWN[y] as usize])),
        ]
    }

    #[inline(always)]
    fn spread<const WIDE: bool>(self) -> Bits {
        let [left, right, up, down] = self.shifts::<WIDE>();
        left | right | up | down
    }
}

#[derive(Clone, Copy, Default)]
struct Drone {
    cell: usize,
    heading: Option<u8>,
    charges: u8,
    alive: bool,
}

/// In a search, drone 0 is ours and the rivals follow, nearest first.
#[derive(Clone, Copy, Default)]
struct State {
    free: Bits,
    drones: [Drone; 4],
    trail_hash: usize,
}

impl State {
    fn set_free(&mut self, cell: usize, free: bool) {
        if self.free.has(cell) != free {
            self.free.0[cell / 32 % 16] ^= 1 << (cell % 32);
            self.trail_hash ^= mix(cell);
        }
    }

    fn rivals(&self) -> impl Iterator<Item = &Drone> {
        self.drones[1..].iter().filter(|drone| drone.alive)
    }

    /// The trail cell within `range` that a helper bot from this drone would clear.
    fn target(&self, drone: Drone, range: usize) -> Option<usize> {
        let heading = drone.heading.filter(|_| drone.charges > 0)? as Move;
        let flight = std::iter::successors(Some(drone.cell), |&cell| Some(ahead(cell, heading)));
        let hit = flight.skip(1).take(range).find(|&c| !self.free.has(c))?;
        (!self.drones.iter().any(|d| d.alive && d.cell == hit)).then_some(hit)
    }

    /// The rule for rivals outside the search: hug walls, shun dead ends, shoot if trapped.
    fn cheap_move(&self, who: usize) -> Move {
        let exits = |cell| (0..4).filter(move |&heading| self.free.has(ahead(cell, heading)));
        let cell = self.drones[who].cell;
        let best = exits(cell).min_by_key(|&h| exits(ahead(cell, h)).count().wrapping_sub(1));
        best.unwrap_or(DEPLOY)
    }

    fn after(&self, moves: [Move; 4]) -> State {
        let (mut next, mut goals) = (*self, [CELLS; 4]);
        for who in (0..4).filter(|&who| self.drones[who].alive && moves[who] != STAY) {
            if moves[who] != DEPLOY {
                next.drones[who].heading = Some(moves[who] as u8);
            } else if let Some(cell) = self.target(self.drones[who], WIDTH) {
                next.set_free(cell, true);
                next.drones[who].charges -= 1;
            }
            let drone = next.drones[who];
            goals[who] = ahead(drone.cell, drone.heading.unwrap_or(0) as Move);
        }
        for (who, &goal) in goals.iter().enumerate().filter(|entry| *entry.1 < CELLS) {
            let alone = goals.iter().filter(|&&other| other == goal).count() == 1;
            next.drones[who].cell = goal;
            next.drones[who].alive = alone && next.free.has(goal);
            if alone {
                next.set_free(goal, false);
            }
        }
        next
    }

    /// The free cells within reach of `cell` when `breaches` trail cells may be cleared.
    fn reach(&self, cell: usize, breaches: u8) -> Bits {
        let mut seen = Bits::of(cell);
        for _ in 0..=breaches {
            let mut front = seen;
            while front.any() {
                front = (front.spread::<false>() & self.free) - seen;
                seen = seen | front;
            }
            seen = seen | (seen.spread::<false>() & Bits::board());
        }
        seen & self.free
    }
}

/// Who gets where first: us, then the rivals together.
struct Voronoi {
    /// Territory with the walls as they stand.
    owned: [Bits; 2],
    /// The weighted size of each territory when each side may breach 0, 1 or 2 walls.
    worth: [[i32; 2]; LAYERS],
}

impl Voronoi {
    fn of(state: &State) -> Voronoi {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            #[target_feature(enable = "avx2,popcnt")]
            unsafe fn wide(state: &State) -> Voronoi {
                Voronoi::draw::<true>(state)
            }
            // SAFETY: the features were just checked.
            return unsafe { wide(state) };
        }
        Voronoi::draw::<false>(state)
    }

    /// Floods all layers in step. A front crosses a wall by moving up one layer.
    #[inline(always)]
    fn draw<const WIDE: bool>(state: &State) -> Voronoi {
        let (us, free, none) = (state.drones[0], state.free, Bits::default());
        let (mut heads, mut charges) = ([Bits::of(us.cell), none], [us.charges, 0]);
        for rival in state.rivals() {
            heads[1] = heads[1] | Bits::of(rival.cell);
            charges[1] = charges[1].max(rival.charges);
        }
        let trails = std::hint::black_box(Bits::board()) - free - heads[0] - heads[1];
        let (mut fronts, mut open) = ([heads; LAYERS], [free; LAYERS]);
        let (mut reached, mut moving) = ([[none; 2]; LAYERS], heads[0]);
        while moving.any() {
            let mut breaching = [none; 2];
            moving = none;
            for layer in 0..LAYERS {
                let grown = [
                    fronts[layer][0].spread::<WIDE>(),
                    fronts[layer][1].spread::<WIDE>(),
                ];
                for side in 0..2 {
                    fronts[layer][side] = (grown[side] & open[layer]) | breaching[side];
                    reached[layer][side] = reached[layer][side] | fronts[layer][side];
                    moving = moving | fronts[layer][side];
                    let armed = charges[side] as usize > layer;
                    breaching[side] = grown[side] & if armed { trails } else { none };
                }
                open[layer] = open[layer] - grown[0] - grown[1];
            }
        }
        let (mut worth, [left, right, up, down]) = ([[0; 2]; LAYERS], free.shifts::<WIDE>());
        for layer in 0..LAYERS {
            for side in 0..2 {
                let owned = (reached[layer][side] - reached[layer][1 - side]) & free;
                let across = (owned & left).count() + (owned & right).count();
                let along = (owned & up).count() + (owned & down).count();
                worth[layer][side] = CELL * owned.count() + EDGE * (across + along);
            }
        }
        let owned = [reached[0][0] - reached[0][1], reached[0][1] - reached[0][0]];
        Voronoi { owned, worth }
    }
}

/// The part of a chamber (a biconnected block) below a cell in a depth-first tree.
#[derive(Default)]
struct Chamber {
    /// The visiting order of the earliest cell that it touches.
    low: u16,
    /// Its cells by colour, and the longest walk beyond a door of each colour.
    cells: [i32; 2],
    beyond: [i32; 2],
    /// An odd cycle rules out the parity bound.
    odd: bool,
}

impl Chamber {
    /// Estimates the longest walk from `head` through `region`.
    fn longest_walk(region: Bits, head: usize) -> i32 {
        Chamber::visit(&region, &mut [0; CELLS], head, 2).beyond[0]
    }

    /// `depths` holds the depth of each visited cell, whose parity is the cell's colour.
    fn visit(region: &Bits, depths: &mut [u16; CELLS], cell: usize, depth: u16) -> Chamber {
        let (mut here, colour) = (Chamber::default(), depth as usize % 2);
        (depths[cell], here.low, here.cells[colour]) = (depth, depth, 1);
        for next in (0..4).map(|heading| ahead(cell, heading)) {
            if depths[next] > 0 {
                here.low = here.low.min(depths[next]);
                here.odd |= depths[next] % 2 == depth % 2;
            } else if region.has(next) {
                let below = Chamber::visit(region, depths, next, depth + 1);
                if below.low >= depth {
                    here.beyond[colour] = here.beyond[colour].max(below.walk(colour));
                } else {
                    (here.low, here.odd) = (here.low.min(below.low), here.odd || below.odd);
                    here.cells = from_fn(|c| here.cells[c] + below.cells[c]);
                    here.beyond = from_fn(|c| here.beyond[c].max(below.beyond[c]));
                }
            }
        }
        here
    }

    /// Bounds the walk that enters from a cell of this colour and may leave by one door.
    fn walk(&self, colour: usize) -> i32 {
        let (same, other) = (self.cells[colour], self.cells[1 - colour]);
        if self.odd {
            return same + other + self.beyond[0].max(self.beyond[1]);
        }
        let end_on_same = 2 * same.min(other) + self.beyond[colour];
        end_on_same.max(2 * other.min(same + 1) - 1 + self.beyond[1 - colour])
    }
}

/// Whether a rival shares our region, is a few breaches away, or can never meet us.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Contact,
    Parted,
    Solo,
}

/// What earlier searches learnt. It only orders moves.
struct Memory {
    /// The best move last found, by the hash of the position.
    hints: Vec<u8>,
    /// How often a move has been best, by side and cell.
    history: [[[i32; 5]; CELLS]; 2],
    /// The order of moves that nothing else tells apart.
    order: [Move; 5],
}

/// One turn's search.
struct Search<'a> {
    memory: &'a mut Memory,
    limit: Limit,
    stopped: bool,
    evaluations: u64,
    phase: Phase,
    rivals: i32,
    /// The worth of an unspent charge.
    price: i32,
    /// The best root move among those fully searched.
    best: Move,
}

impl Search<'_> {
    fn evaluate(&mut self, state: &State) -> i32 {
        self.evaluations += 1;
        self.stopped |= self.evaluations.is_multiple_of(32) && self.limit.reached(self.evaluations);
        let (us, map) = (state.drones[0], Voronoi::of(state));
        let balance = |[ours, theirs]: [i32; 2]| ours - theirs / self.rivals;
        let stock = |drone: &Drone| STOCK[drone.charges as usize];
        let mut score = self.price * balance([stock(&us), state.rivals().map(stock).sum()]);
        for (worth, weight) in map.worth.into_iter().zip(BLEND[self.phase as usize]) {
            score += weight * balance(worth);
        }
        if self.phase == Phase::Solo {
            score += 100 * WALK * Chamber::longest_walk(map.owned[0], us.cell);
        }
        score / 100
    }

    /// A drone's moves, most promising first. One that is trapped gets a single fatal move.
    fn moves(&self, state: &State, who: usize, hint: usize, range: usize) -> ([Move; 5], usize) {
        let drone = state.drones[who];
        let sound = |&choice: &Move| match choice {
            DEPLOY => state.target(drone, range).is_some(),
            heading => state.free.has(ahead(drone.cell, heading)),
        };
        let (mut list, mut count) = ([0; 5], 0);
        for choice in self.memory.order.into_iter().filter(sound) {
            list[count] = choice;
            count += 1;
        }
        let history = &self.memory.history[who.min(1)][drone.cell];
        let hinted = self.memory.hints[hint] as Move;
        list[..count].sort_by_key(|&choice| (choice != hinted, -history[choice]));
        (list, count.max(1))
    }

    /// Negamax. Without `ours` we choose; with it the nearest rival replies and the turn resolves.
    fn node(
        &mut self,
        state: &State,
        ours: Option<Move>,
        depth: i32,
        ply: i32,
        window: [i32; 2],
    ) -> i32 {
        let [mut alpha, beta] = window;
        let (solo, mut moves) = (self.phase == Phase::Solo, [ours.unwrap_or(STAY); 4]);
        let mut rivals = (1..4).filter(|&who| ours.is_some() && state.drones[who].alive);
        let who = rivals.next().unwrap_or(0);
        rivals.for_each(|other| moves[other] = state.cheap_move(other));
        let heads = state.drones[0].cell << 9 | state.drones[1].cell;
        let hint = (state.trail_hash ^ mix((moves[0] + 1) << 18 | heads)) % HINTS;
        // Below the root, only shots at the next cell are tried.
        let (list, count) = self.moves(state, who, hint, if ply == 0 { WIDTH } else { 1 });
        let (mut best, root) = (-2 * WIN, ply == 0 && who == 0);
        for (index, &choice) in list[..count].iter().enumerate() {
            moves[who] = choice;
            let risk = if root { crash_risk(state, choice) } else { 0 };
            let try_at = |search: &mut Self, depth: i32, low: i32, high: i32| match who {
                0 if solo => search.leaf(&state.after(moves), depth, ply, [low, high]),
                0 => -search.node(state, Some(choice), depth, ply, [-high, -low]),
                _ => -search.leaf(&state.after(moves), depth, ply, [-high, -low]),
            };
            // A late move must first show promise in a search that is one turn shallower.
            let late = index > 0 && ply > 0 && depth > 1 && !solo;
            let mut score = alpha + 1;
            if late {
                score = try_at(self, depth - 1, alpha, alpha + 1);
            }
            if score > alpha && !self.stopped {
                score = try_at(self, depth, alpha + risk, beta + risk) - risk;
            }
            if root && (index == 0 || score > alpha && !self.stopped) {
                self.best = choice;
            }
            best = best.max(score);
            if best > alpha && !self.stopped {
                alpha = best;
                self.memory.hints[hint] = choice as u8;
                self.memory.history[who.min(1)][state.drones[who].cell][choice] += depth * depth;
            }
            if alpha >= beta || self.stopped {
                break;
            }
        }
        best
    }

    /// Our score for the position that a turn searched at this depth and ply has led to.
    fn leaf(&mut self, state: &State, depth: i32, ply: i32, window: [i32; 2]) -> i32 {
        match (state.drones[0].alive, state.rivals().next().is_some()) {
            (false, false) => DRAW,
            (false, true) => -WIN + 1000 * ply,
            (true, false) if self.phase != Phase::Solo => WIN - 1000 * ply,
            _ if depth == 1 => self.evaluate(state),
            _ => self.node(state, None, depth - 1, ply + 1, window),
        }
    }
}

/// The price of a cell that a rival outside the search could enter in the same turn.
fn crash_risk(state: &State, choice: Move) -> i32 {
    let goal = state.after([choice, STAY, STAY, STAY]).drones[0].cell;
    let others = state.rivals().skip(1);
    CRASH_RISK * others.filter(|d| distance(d.cell, goal) == 1).count() as i32
}

/// Deepens up to the limit. Returns the search and the last depth that it completed.
fn think(mut state: State, memory: &mut Memory, limit: Limit) -> (Search<'_>, i32) {
    let (board, us) = (state, state.drones[0]);
    let meets = |rival: &Drone, armed: bool| {
        let reach = |drone: &Drone| board.reach(drone.cell, drone.charges * armed as u8);
        rival.alive && (reach(&us) & reach(rival)).any()
    };
    state.drones[1..]
        .sort_by_cached_key(|d| (!d.alive, !meets(d, false), distance(us.cell, d.cell)));
    let rivals = state.rivals().count().max(1) as i32;
    let [ours, theirs] = Voronoi::of(&state).owned.map(Bits::count);
    // A charge is worth more, the longer the game has to run.
    let (phase, price) = if meets(&state.drones[1], false) {
        (Phase::Contact, 16_000 + 140 * (ours + theirs / rivals))
    } else if state.rivals().any(|rival| meets(rival, true)) {
        (Phase::Parted, 5_000 + 260 * ours.min(theirs / rivals))
    } else {
        (Phase::Solo, 1_000 + 100 * ours)
    };
    let counts = memory.history.iter_mut().flatten().flatten();
    counts.for_each(|count| *count /= 2);
    let mut search = Search {
        memory,
        limit,
        stopped: false,
        evaluations: 0,
        phase,
        rivals,
        price,
        best: 0,
    };
    let mut depth = 0;
    loop {
        let score = search.node(&state, None, depth + 1, 0, [-2 * WIN, 2 * WIN]);
        depth += !search.stopped as i32;
        if search.stopped || score.abs() > WIN / 2 || depth == 100 {
            return (search, depth);
        }
    }
}

/// Brings the game, with drones by player id, up to date with one turn's input.
fn observe(game: &mut State, heads: &[Option<usize>], removals: &[usize]) {
    let before = *game;
    for (who, &head) in heads.iter().enumerate() {
        let (old, new) = (before.drones[who], &mut game.drones[who]);
        (new.alive, new.cell) = (head.is_some(), head.unwrap_or(0));
        new.heading = (0..4).find(|&h| old.alive && Some(ahead(old.cell, h as Move)) == head);
    }
    for (index, &cell) in removals.iter().enumerate() {
        let mut suspects = (0..4).filter(|&who| {
            let (old, new) = (before.drones[who], game.drones[who]);
            let went_straight = !new.alive || new.heading == old.heading;
            old.alive && went_straight && before.target(old, WIDTH) == Some(cell)
        });
        // When several could have shot, each is presumed to have kept its charge.
        if let (Some(who), None) = (suspects.next(), suspects.next()) {
            game.drones[who].charges -= !removals[..index].contains(&cell) as u8;
        }
        game.set_free(cell, true);
    }
    for &cell in heads.iter().flatten() {
        game.set_free(cell, false);
    }
}

/// When a turn's search ends: at a time, or after a number of evaluations.
#[derive(Clone, Copy)]
enum Limit {
    Deadline(Instant),
    Work(u64),
}

impl Limit {
    fn reached(self, work: u64) -> bool {
        match self {
            Limit::Deadline(deadline) => Instant::now() >= deadline,
            Limit::Work(limit) => work >= limit,
        }
    }
}

/// The whole number after a flag, if the flag is given. Anything else there ends the program.
fn flag(name: &str) -> Option<u64> {
    let args = Vec::from_iter(std::env::args());
    let at = args.iter().position(|arg| arg == name)?;
    let text = args.get(at + 1).map_or("", String::as_str);
    let negative = || {
        text.parse()
            .ok()
            .filter(|_| name == "--seed")
            .map(i64::cast_unsigned)
    };
    text.parse().ok().or_else(negative).or_else(|| {
        eprintln!("{name} takes a whole number, not {text:?}");
        std::process::exit(2)
    })
}

/// The limit of a turn whose input came at a given moment, by `--work` or else by `--ms`.
fn limit_by_flags() -> impl Fn(Instant) -> Limit {
    let time = Duration::from_millis(flag("--ms").unwrap_or(85));
    let work = flag("--work");
    move |began| work.map_or(Limit::Deadline(began + time), Limit::Work)
}

/// One of the 24 orders of the headings, by the seed, and then `DEPLOY`.
fn move_order(mut seed: u64) -> [Move; 5] {
    let mut order = [0, 1, 2, 3, DEPLOY];
    for first in 0..3 {
        let choices = 4 - first as u64;
        order.swap(first, first + (seed % choices) as usize);
        seed /= choices;
    }
    order
}

/// Plays until the input ends or stops making sense.
fn play(limit: impl Fn(Instant) -> Limit, order: [Move; 5], stats: bool) -> Option<()> {
    let mut lines = io::stdin().lock().lines().map_while(Result::ok);
    let mut read = || lines.find(|line| !line.trim().is_empty());
    let number = |word: &str| word.trim().parse::<usize>().ok();
    let cell = |line: String| {
        let (x, y) = line.trim().split_once(' ')?;
        Some((number(x)?, number(y)?))
            .and_then(|(x, y)| (x < WIDTH && y < HEIGHT).then(|| 32 * y + x))
    };
    let (hints, history) = (vec![STAY as u8; HINTS], [[[0; 5]; CELLS]; 2]);
    let (mut memory, mut game) = (
        Memory {
            hints,
            history,
            order,
        },
        State::default(),
    );
    game.free = Bits::board();
    game.drones.iter_mut().for_each(|drone| drone.charges = 3);
    let players = number(&read()?).filter(|&players| players <= 4)?;
    let me = number(&read()?).filter(|&me| me < players)?;
    loop {
        let charges = number(&read()?)?;
        let start = Instant::now();
        let heads: Option<Vec<_>> = (0..players).map(|_| read().map(cell)).collect();
        let removals: Option<Vec<_>> = (0..number(&read()?)?).map(|_| cell(read()?)).collect();
        observe(&mut game, &heads?, &removals?);
        game.drones[me].charges = charges.min(3) as u8;
        let mut state = game;
        state.drones.swap(0, me);
        let (search, depth) = think(state, &mut memory, limit(start));
        println!("{}", WORDS[search.best]);
        if stats {
            let (phase, count, time) = (search.phase, search.evaluations, start.elapsed());
            eprintln!(
                "{phase:?} depth {depth} evaluations {count} us {}",
                time.as_micros()
            );
        }
    }
}

fn main() {
    let stats = std::env::args().any(|arg| arg == "--stats");
    let order = move_order(flag("--seed").unwrap_or(0));
    play(limit_by_flags(), order, stats);
}

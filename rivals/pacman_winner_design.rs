//! The reference rival for CodinGame Spring Challenge 2020 (Pac-Man), leagues 1 to 4.
//!
//! An independent implementation of the design that the contest winner, Saelyos, described:
//! two populations of paths, one per team, take turns evolving against each other's champion.
//! Added to it: a particle cloud per hidden enemy, and a gene for the first turn's ability.
//!
//! Build: `rustc -O --edition 2021`. Options: `--ms N` is the time per turn (default 40);
//! `--work N` is a number of rollouts instead; `--seed N` changes the random choices.

use std::array::from_fn;
use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::mem::{replace, take};
use std::time::{Duration, Instant};

/// More than the floor cells of any map.
const CELLS: usize = 416;
/// Pac slots per team: ours come first, then the enemy's.
const TEAM: usize = 5;
const PACS: usize = 2 * TEAM;
const KINDS: [&str; 4] = ["ROCK", "PAPER", "SCISSORS", "NEUTRAL"];
const NEUTRAL: u8 = 3;
/// Fixed-point scales of a pellet's worth and of closeness.
const PELLET: f32 = 64.0;
const CLOSE: f32 = 4096.0;

const PATH: usize = 16;
const SURVIVORS: usize = 4;
const PARTICLES: usize = 128;
/// Turns in a rollout, with abilities and without.
const DEPTH: usize = 7;
const WOOD_DEPTH: usize = 12;
/// Children in one of the enemy's generations; ours have twice as many.
const BROOD: usize = 24;
/// Discounts per turn of a rollout, and per cell between a pac and a pellet after it.
const PATIENCE: f32 = 0.91;
const FADE: f32 = 0.9;
/// Weights of the territory term and of the enemy's pellets, against our own pellets.
const TERRITORY: f32 = 0.7;
const SPITE: f32 = 1.5;
/// A pac's worth as a part of its share of the food left.
const LIFE: f32 = 0.5;
/// The chances that a hidden hunter in range strikes, and that a switch meets an attack.
const STRIKE: f32 = 0.7;
const AMBUSH: f32 = 0.3;
/// The part of a cloud that must agree before a lost enemy is put back in the search.
const QUORUM: f32 = 0.5;
/// What is left of a pellet's odds after a predicted enemy has passed.
const TRAIL: f32 = 0.5;
/// The search's worth of a super pellet, and its cost per cell for straying from a claimed one.
const SUPER: f32 = 12.0;
const CLAIM: f32 = 0.6;
/// How much of a kill counts when the enemy's position is only predicted.
const DOUBT: f32 = 0.3;
/// The cost of trying a denied cell again, per turn already spent blocked.
const BLOCK: f32 = 0.2;

struct Rng(u64);

impl Rng {
    /// The state must not be 0, and a product of odd numbers never is.
    fn new(seed: u64) -> Rng {
        Rng(0x9E37_79B9_7F4A_7C15u64.wrapping_mul(seed << 1 | 1))
    }

    fn below(&mut self, n: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (((self.0 >> 32) * n as u64) >> 32) as usize
    }

    /// An index drawn in proportion to its weight, given the running totals of the weights.
    fn pick(&mut self, totals: &[f32]) -> usize {
        let mark = self.below(65536) as f32 / 65536.0 * totals[totals.len() - 1];
        totals[..totals.len() - 1].partition_point(|&t| t <= mark)
    }
}

#[derive(Default)]
struct Maze {
    size: usize,
    xy: Vec<(usize, usize)>,
    index: Vec<Vec<Option<usize>>>,
    links: Vec<Vec<usize>>,
    dist: Vec<[u8; CELLS]>,
    closeness: Vec<[i16; CELLS]>,
    sight: Vec<Vec<usize>>,
    dead_end: Vec<bool>,
}

impl Maze {
    fn new(width: usize, rows: &[String]) -> Maze {
        let (mut m, height) = (Maze::default(), rows.len());
        m.index = vec![vec![None; width]; height];
        for (y, row) in rows.iter().enumerate() {
            for x in (0..width).filter(|&x| row.as_bytes().get(x) != Some(&b'#')) {
                m.index[y][x] = Some(m.xy.len());
                m.xy.push((x, y));
            }
        }
        m.size = m.xy.len();
        (m.links, m.sight) = (vec![vec![]; m.size], vec![vec![]; m.size]);
        for (cell, &(x, y)) in m.xy.iter().enumerate() {
            for (dx, dy) in [(1, 0), (width - 1, 0), (0, 1), (0, height - 1)] {
                let ray = |k: usize| m.index[(y + k * dy) % height][(x + k * dx) % width];
                m.links[cell].extend(ray(1));
                m.sight[cell].extend((0..width).map_while(ray));
            }
        }
        let mut shut = vec![false; m.size];
        let exits = |c: usize, shut: &[bool]| m.links[c].iter().filter(|&&n| !shut[n]).count();
        while let Some(c) = (0..m.size).find(|&c| !shut[c] && exits(c, &shut) < 2) {
            shut[c] = true;
        }
        m.dead_end = shut;
        m.dist = (0..m.size).map(|c| m.flood(c, |_| true)).collect();
        let fade: [i16; 256] = from_fn(|d| (CLOSE * FADE.powi(d as i32)) as i16);
        m.closeness = Vec::from_iter(m.dist.iter().map(|row| row.map(|d| fade[d as usize])));
        m
    }

    /// Distances from `start` through the cells that are `open`; 255 where there is no way.
    fn flood(&self, start: usize, open: impl Fn(usize) -> bool) -> [u8; CELLS] {
        let (mut dist, mut queue) = ([u8::MAX; CELLS], VecDeque::from([start]));
        dist[start] = 0;
        while let Some(cell) = queue.pop_front() {
            for &next in &self.links[cell] {
                if dist[next] == u8::MAX && open(next) {
                    dist[next] = dist[cell].min(253) + 1;
                    queue.push_back(next);
                }
            }
        }
        dist
    }

    fn gap(&self, a: usize, b: usize) -> u8 {
        self.dist[a][b]
    }

    fn toward(&self, from: usize, to: usize) -> usize {
        match self.gap(from, to) {
            0 | 1 => to,
            gap => *(self.links[from].iter().find(|&&n| self.gap(to, n) < gap)).unwrap_or(&from),
        }
    }

    fn mirror(&self, cell: usize) -> usize {
        let (x, y) = self.xy[cell];
        self.index[y][self.index[y].len() - 1 - x].unwrap_or(cell)
    }

    /// For each exit of each cell, the discounted food on the best walk that never turns back.
    fn appeal(&self, food: &[f32]) -> Vec<[f32; 4]> {
        let mut appeal = vec![[0.0f32; 4]; self.size];
        for cell in (0..6).flat_map(|_| 0..self.size) {
            for (k, &next) in self.links[cell].iter().enumerate() {
                let onward = self.links[next].iter().zip(appeal[next]);
                let best = onward.fold(0.0, |b, (&n, v)| if n == cell { b } else { v.max(b) });
                appeal[cell][k] = food[next] + 0.85 * best;
            }
        }
        appeal
    }

    /// A neighbour of `cell` drawn by `weight`, which is given the exit's number and its cell.
    fn wander(&self, cell: usize, rng: &mut Rng, weight: impl Fn(usize, usize) -> f32) -> usize {
        let (links, mut totals, mut sum) = (&self.links[cell], [0.0; 4], 0.0);
        for (k, &next) in links.iter().enumerate() {
            sum += weight(k, next);
            totals[k] = sum;
        }
        links[rng.pick(&totals[..links.len()])]
    }
}

#[derive(Clone, Copy, Default)]
struct Pac {
    cell: usize,
    kind: u8,
    boost: u8,
    cooldown: u8,
    alive: bool,
    /// The position is a prediction, not a sighting.
    guessed: bool,
    blocked: bool,
}

impl Pac {
    /// The kind that beats this pac.
    fn bane(&self) -> u8 {
        (self.kind + 1) % 3
    }

    fn beats(&self, other: &Pac) -> bool {
        self.kind == other.bane()
    }

    fn ready(&self) -> bool {
        self.cooldown == 0 && self.kind != NEUTRAL
    }

    fn reach(&self) -> u8 {
        1 + (self.boost > 0) as u8
    }

    /// Applies the turn's ability, if any, and runs the timers down.
    fn finish_turn(&mut self, action: Action) {
        match action {
            Action::Move(..) => {}
            Action::Speed => (self.boost, self.cooldown) = (6, 10),
            Action::Switch(kind) => (self.kind, self.cooldown) = (kind, 10),
        }
        self.boost = self.boost.saturating_sub(1);
        self.cooldown = self.cooldown.saturating_sub(1);
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Action {
    /// The cells occupied after each of the turn's two steps.
    Move(usize, usize),
    #[default]
    Speed,
    Switch(u8),
}

/// Stands for any move where its cells do not matter.
const WALK: Action = Action::Move(0, 0);

#[derive(Clone, Copy, Default)]
struct Route {
    cells: [u16; PATH],
    /// What the pac would like to do on the first turn if its ability is ready.
    opening: Action,
}

impl Route {
    fn aim(&self, progress: usize) -> usize {
        self.cells[progress.min(PATH - 1)] as usize
    }
}

type Plan = [Route; TEAM];

/// A rollout in progress.
#[derive(Clone)]
struct World {
    pacs: [Pac; PACS],
    progress: [usize; PACS],
    food: [i16; CELLS],
    /// Our gains minus the enemy's, in pellets.
    balance: f32,
}

/// Everything that the search knows about the present turn.
struct Search<'a> {
    maze: &'a Maze,
    root: World,
    appeal: Vec<[f32; 4]>,
    /// The worth of a pac, in pellets.
    life: f32,
    /// For each of our pacs on this turn: the cost of touching a cell, the gain of a switch.
    risk: [[f32; CELLS]; TEAM],
    ambush: [[f32; 3]; TEAM],
    /// Super pellets, each with the pac that was sent to it.
    claims: &'a [(usize, usize)],
}

/// The pac slots in a bit set.
fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let rest = set & set.wrapping_sub(1);
        (set != 0).then(|| replace(&mut set, rest).trailing_zeros() as usize)
    })
}

fn rivals(i: usize) -> u16 {
    ((1 << TEAM) - 1) << if i < TEAM { TEAM } else { 0 }
}

impl Search<'_> {
    /// The rules that turn a route into an action, given the set of enemies nearby.
    fn decide(&self, world: &World, i: usize, route: &Route, foes: u16, wish: Action) -> Action {
        let (maze, pac, progress) = (self.maze, &world.pacs[i], world.progress[i]);
        let foes = || members(foes).map(|j| &world.pacs[j]);
        let safe_as = |pac: &Pac, mid: usize, end: usize| {
            foes().all(|foe| match foe.beats(pac) {
                true => maze.gap(foe.cell, mid) > 1 && maze.gap(foe.cell, end) > foe.reach(),
                false => !foe.ready() || (foe.cell != mid && foe.cell != end),
            })
        };
        if pac.ready() && wish != WALK && !(pac.blocked && wish == Action::Speed) {
            let mut after = *pac;
            after.finish_turn(wish);
            if safe_as(&after, pac.cell, pac.cell) {
                return wish;
            }
        }
        // Heading for the route's next cell also rejoins the route after a flight.
        let mid = maze.toward(pac.cell, route.aim(progress));
        let mut end = mid;
        if pac.boost > 0 && mid != pac.cell {
            let aim = route.aim(progress + (mid == route.aim(progress)) as usize);
            let next = maze.toward(mid, aim);
            end = if next == pac.cell { mid } else { next };
        }
        if safe_as(pac, mid, end) {
            return Action::Move(mid, end);
        }
        let hunters = || foes().filter(|foe| foe.beats(pac));
        let mut best = (i32::MIN, Action::Move(mid, end));
        let mut consider = |mid: usize, end: usize| {
            let room = hunters().map(|foe| maze.gap(foe.cell, end)).min();
            let room = room.map_or(0, |gap| 2 * gap as i32 - 5 * maze.dead_end[end] as i32);
            let merit = room + (world.food[end] > 0) as i32;
            if merit > best.0 && safe_as(pac, mid, end) {
                best = (merit, Action::Move(mid, end));
            }
        };
        consider(pac.cell, pac.cell);
        for &mid in &maze.links[pac.cell] {
            consider(mid, mid);
            let onward = |&&end: &&usize| pac.boost > 0 && end != pac.cell;
            (maze.links[mid].iter().filter(onward)).for_each(|&end| consider(mid, end));
        }
        match hunters().next() {
            Some(foe) if best.0 == i32::MIN && pac.ready() => Action::Switch(foe.bane()),
            _ => best.1,
        }
    }

    /// Cancels the steps that are blocked, then removes the pacs that are caught.
    fn collide(&self, world: &mut World, to: &mut [usize; PACS], near: &[u16], weight: f32) {
        let (from, pacs) = (world.pacs.map(|pac| pac.cell), &mut world.pacs);
        let crowded = near.iter().fold(0, |set, others| set | others);
        loop {
            let stops = |i: usize, j: usize| {
                let (same, a, b) = (to[i] == to[j], &pacs[i], &pacs[j]);
                let fight = || (i < TEAM) != (j < TEAM) && (a.beats(b) || (same && b.beats(a)));
                (same || (to[i] == from[j] && to[j] == from[i])) && b.alive && !fight()
            };
            let halted = |i: usize| pacs[i].blocked || members(near[i]).any(|j| stops(i, j));
            let stuck = members(crowded).filter(|&i| to[i] != from[i] && halted(i));
            match stuck.fold(0, |set, i| set | 1 << i) {
                0 => break,
                set => members(set).for_each(|i| (to[i], pacs[i].blocked) = (from[i], true)),
            }
        }
        for i in members(crowded) {
            for j in members(near[i] & rivals(i)).filter(|&j| to[i] == to[j]) {
                if pacs[i].alive && pacs[i].beats(&pacs[j]) && take(&mut pacs[j].alive) {
                    let doubtful = pacs[i].guessed || pacs[j].guessed;
                    let prize = weight * self.life * if doubtful { DOUBT } else { 1.0 };
                    world.balance += if i < TEAM { prize } else { -prize };
                }
            }
        }
    }

    /// Plays one turn, whose gains count for `weight` (1 on the first), and returns its actions.
    fn play(&self, world: &mut World, plans: [&Plan; 2], weight: f32) -> [Action; PACS] {
        let living = (0..PACS).fold(0, |set, i| set | (world.pacs[i].alive as u16) << i);
        let (cells, mut near) = (world.pacs.map(|pac| pac.cell), [0u16; PACS]);
        for i in members(living) {
            let row = &self.maze.dist[cells[i]];
            for j in members(living & ((1 << i) - 1)).filter(|&j| row[cells[j]] <= 4) {
                near[i] |= 1 << j;
                near[j] |= 1 << i;
            }
        }
        let route = |i: usize| &plans[i / TEAM][i % TEAM];
        let (mut actions, mut steps) = ([Action::Speed; PACS], [cells; 2]);
        for i in members(living) {
            let wish = [Action::Speed, route(i).opening][(weight == 1.0) as usize];
            actions[i] = self.decide(world, i, route(i), near[i] & rivals(i), wish);
        }
        for i in members(living) {
            world.pacs[i].blocked = false;
            world.pacs[i].finish_turn(actions[i]);
            if let Action::Move(mid, end) = actions[i] {
                (steps[0][i], steps[1][i]) = (mid, end);
            }
        }
        for mut to in steps {
            self.collide(world, &mut to, &near, weight);
            for i in members(living) {
                if world.pacs[i].alive && replace(&mut world.pacs[i].cell, to[i]) != to[i] {
                    let worth = take(&mut world.food[to[i]]) as f32 * weight / PELLET;
                    world.balance += if i < TEAM { worth } else { -SPITE * worth };
                    world.progress[i] += (route(i).aim(world.progress[i]) == to[i]) as usize;
                }
            }
        }
        // A cell repeated in a route stands for a stop, which has now been made.
        for i in members(living).filter(|&i| actions[i] != Action::Speed) {
            world.progress[i] += (route(i).aim(world.progress[i]) == world.pacs[i].cell) as usize;
        }
        actions
    }

    /// The worth of the food left: each pellet counts by how close each team's nearest pac is.
    fn territory(&self, world: &World) -> f32 {
        let (size, mut best) = (self.maze.size.next_multiple_of(16), [[0i16; CELLS]; 2]);
        for (i, pac) in world.pacs.iter().enumerate().filter(|(_, pac)| pac.alive) {
            let (team, own) = (&mut best[i / TEAM][..size], &self.maze.closeness[pac.cell]);
            team.iter_mut().zip(own).for_each(|(a, &b)| *a = b.max(*a));
        }
        let cells = best[0][..size].iter().zip(&best[1]).zip(&world.food);
        let terms = cells.map(|((&us, &them), &food)| (us - them) as i32 * food as i32);
        terms.sum::<i32>() as f32 / (PELLET * CLOSE)
    }

    /// Plays two plans against each other; higher is better for us.
    fn rollout(&self, plans: [&Plan; 2]) -> f32 {
        let (mut world, mut weight) = (self.root.clone(), 1.0);
        let actions = self.play(&mut world, plans, weight);
        for i in (0..TEAM).filter(|&i| self.root.pacs[i].alive) {
            world.balance += match actions[i] {
                Action::Move(mid, end) => -self.risk[i][mid].max(self.risk[i][end]),
                Action::Speed => -self.risk[i][self.root.pacs[i].cell],
                Action::Switch(kind) => self.ambush[i][kind as usize],
            };
        }
        for _ in 1..[DEPTH, WOOD_DEPTH][(world.pacs[0].kind == NEUTRAL) as usize] {
            weight *= PATIENCE;
            self.play(&mut world, plans, weight);
        }
        for &(cell, i) in self.claims.iter().filter(|claim| world.food[claim.0] > 0) {
            world.balance -= CLAIM * self.maze.gap(world.pacs[i].cell, cell) as f32;
        }
        world.balance + TERRITORY * weight * self.territory(&world)
    }

    /// Redraws a route from index `keep` on, as a random walk that leans toward food.
    fn regrow(&self, route: &mut Route, origin: usize, keep: usize, rng: &mut Rng) {
        let before = |n: usize| keep.checked_sub(n).map_or(origin, |k| route.aim(k));
        let (mut last, mut cell) = (before(2), before(1));
        for k in keep..PATH {
            let (back, appeal) = (if k == keep { 0.3 } else { 0.02 }, self.appeal[cell]);
            let weight = |exit: usize, next| {
                if next == last {
                    back
                } else {
                    1.0 + appeal[exit]
                }
            };
            if k != keep || k > 2 || rng.below(12) > 0 {
                (last, cell) = (cell, self.maze.wander(cell, rng, weight));
            }
            route.cells[k] = cell as u16;
        }
    }

    /// Fits last turn's route to where the pac now stands.
    fn resume(&self, route: &mut Route, cell: usize, rng: &mut Rng) {
        let done = (1..=2).find(|&k| route.aim(k - 1) == cell).unwrap_or(0);
        route.cells.rotate_left(done);
        route.opening = Action::Speed;
        let joined = self.maze.gap(cell, route.aim(0)) == 1 && route.aim(0) != route.aim(1);
        self.regrow(route, cell, if joined { PATH - done } else { 0 }, rng);
    }

    fn mutate(&self, route: &mut Route, i: usize, rng: &mut Rng) {
        let (pacs, pac) = (&self.root.pacs, &self.root.pacs[i]);
        if pac.ready() && rng.below(4) == 0 {
            let close = |j: usize| pacs[j].alive && self.maze.gap(pac.cell, pacs[j].cell) <= 5;
            route.opening = match rng.below(4) as u8 {
                0 => WALK,
                k @ 1..=2 if members(rivals(i)).any(close) => Action::Switch((pac.kind + k) % 3),
                _ => Action::Speed,
            };
        }
        self.regrow(route, pac.cell, rng.below(13).saturating_sub(2), rng);
    }

    /// Evolves both teams' champions in alternation; returns the number of rollouts.
    fn evolve(&self, champions: &mut [Plan; 2], limit: Limit, rng: &mut Rng) -> usize {
        let (mut squads, mut rollouts) = ([vec![], vec![]], 0);
        for i in (0..PACS).filter(|&i| self.root.pacs[i].alive) {
            let route = &mut champions[i / TEAM][i % TEAM];
            self.resume(route, self.root.pacs[i].cell, rng);
            squads[i / TEAM].push(i);
        }
        let mut populations = champions.map(|plan| [(0.0, plan); SURVIVORS]);
        let mut sides = [1, 0].into_iter().cycle();
        while let Some(side) = sides.next().filter(|_| !squads[0].is_empty()) {
            let (rival, squad, pool) = (champions[1 - side], &squads[side], &mut populations[side]);
            let fitness = |plan: &Plan| match side {
                0 => self.rollout([plan, &rival]),
                _ => -self.rollout([&rival, plan]),
            };
            pool.iter_mut().for_each(|one| one.0 = fitness(&one.1));
            pool.sort_by(|a, b| b.0.total_cmp(&a.0));
            let children = BROOD * (2 - side) * squad.len().min(1);
            for _ in 0..children {
                let mut child = pool[rng.below(SURVIVORS).min(rng.below(SURVIVORS))].1;
                if rng.below(6) == 0 {
                    let parents = [&child, &pool[rng.below(SURVIVORS)].1];
                    child = from_fn(|i| parents[rng.below(2)][i]);
                }
                for _ in 0..1 + rng.below(4) / 3 {
                    let i = squad[rng.below(squad.len())];
                    self.mutate(&mut child[i % TEAM], i, rng);
                }
                let score = fitness(&child);
                let rank = pool.partition_point(|one| one.0 > score);
                if rank < SURVIVORS && score > pool[rank].0 {
                    pool[rank..].rotate_right(1);
                    pool[rank] = (score, child);
                }
            }
            champions[side] = pool[0].1;
            rollouts += SURVIVORS + children;
            if side == 0 && limit.reached(rollouts as u64) {
                break;
            }
        }
        rollouts
    }
}

#[derive(Clone, Copy, Default)]
struct CellSet([u64; CELLS.div_ceil(64)]);

impl CellSet {
    fn add(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    fn has(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    fn shared(&self, other: &CellSet) -> i32 {
        let words = self.0.iter().zip(other.0);
        words.map(|(a, b)| (a & b).count_ones() as i32).sum()
    }
}

/// One guess at what an enemy has done since it was last seen.
#[derive(Clone, Copy, Default)]
struct Particle {
    pac: Pac,
    came_from: usize,
    trail: CellSet,
}

impl Particle {
    /// Plays a turn as a plausible bot would: boost, look for food, chase prey, keep going.
    fn advance(&mut self, maze: &Maze, ours: &[Pac], appeal: &[[f32; 4]], rng: &mut Rng) {
        let boosts = self.pac.ready() && rng.below(10) < 8;
        for _ in 0..self.pac.reach() * (!boosts && rng.below(30) > 0) as u8 {
            let cell = self.pac.cell;
            let prey = |p: &&Pac| p.alive && self.pac.beats(p) && maze.gap(p.cell, cell) <= 4;
            let weight = |exit: usize, next: usize| {
                let turning = if next == self.came_from { 0.15 } else { 1.0 };
                let retracing = if self.trail.has(next) { 0.1 } else { 1.0 };
                (0.5 + appeal[cell][exit]).powi(3) * turning * retracing
            };
            let next = match ours.iter().find(prey) {
                Some(prey) if rng.below(3) == 0 => maze.toward(cell, prey.cell),
                _ => maze.wander(cell, rng, weight),
            };
            (self.came_from, self.pac.cell) = (cell, next);
            self.trail.add(next);
        }
        (self.pac).finish_turn(if boosts { Action::Speed } else { WALK });
    }
}

#[derive(Default)]
struct Enemy {
    /// Its state when last seen, and the number of turns since.
    sighting: Pac,
    hidden_for: u32,
    /// Where the search expects it, until that proves wrong.
    predicted: Option<Particle>,
    cloud: Vec<Particle>,
}

impl Enemy {
    fn seen(pac: Pac, came_from: usize) -> Enemy {
        let (mut enemy, mut fresh) = (Enemy::default(), Particle::default());
        (enemy.sighting, fresh.pac, fresh.came_from) = (pac, pac, came_from);
        enemy.predicted = pac.alive.then_some(fresh);
        enemy.cloud.resize(PARTICLES * pac.alive as usize, fresh);
        enemy
    }

    /// The average of a quantity over the cloud.
    fn mean(&self, quantity: impl Fn(&Particle) -> f32) -> f32 {
        self.cloud.iter().map(quantity).sum::<f32>() / PARTICLES as f32
    }

    /// Redraws the cloud by likelihood, and replaces a prediction that no longer fits.
    fn stay_hidden(&mut self, maze: &Maze, view: &View, likelihoods: &[f32], rng: &mut Rng) {
        let stride = likelihoods.iter().sum::<f32>() / PARTICLES as f32;
        let mut credit = -stride * rng.below(1000) as f32 / 1000.0;
        for (mut p, likelihood) in take(&mut self.cloud).into_iter().zip(likelihoods) {
            p.trail.0 = from_fn(|k| p.trail.0[k] & !view.pellets.0[k]);
            credit += likelihood;
            while credit > 0.0 {
                self.cloud.push(p);
                credit -= stride;
            }
        }
        let fits =
            |p: &Particle| !view.visible.has(p.pac.cell) && p.trail.shared(&view.pellets) == 0;
        let agree = |p: &Particle, q: &Particle| maze.gap(p.pac.cell, q.pac.cell) <= 3;
        let support = |p: &Particle| self.mean(|q| agree(p, q) as u8 as f32);
        let typical = self.cloud.iter().step_by(8).copied().filter(fits);
        let typical = typical.max_by_key(|p| (1000.0 * support(p)) as u32);
        let kept = (self.predicted).filter(|p| fits(p) && support(p) >= QUORUM / 2.0);
        self.predicted = kept.or(typical.filter(|p| support(p) >= QUORUM));
        self.hidden_for += 1;
    }
}

/// One turn's input.
#[derive(Clone, Default)]
struct View {
    scores: [usize; 2],
    pacs: [Option<Pac>; PACS],
    visible: CellSet,
    pellets: CellSet,
    supers: Vec<usize>,
}

/// What the bot carries from one turn to the next.
#[derive(Default)]
struct Belief {
    last: View,
    ours: [Pac; TEAM],
    enemies: Vec<Enemy>,
    /// The odds that each cell holds a pellet, before the trails of hidden enemies count.
    stock: Vec<f32>,
    claims: Vec<(usize, usize)>,
    champions: [Plan; 2],
    actions: [Action; PACS],
    /// For each of our pacs, the turns in a row that it was blocked and the cell denied to it.
    blocks: [(u32, usize); TEAM],
}

impl Belief {
    /// Sets up from the first turn, when the enemies stand opposite our pacs.
    fn new(maze: &Maze, view: &View) -> Belief {
        let mut new = Belief::default();
        (new.last, new.stock) = (view.clone(), vec![1.0; maze.size]);
        new.ours = from_fn(|i| view.pacs[i].unwrap_or_default());
        for pac in new.ours.iter().filter(|pac| pac.alive) {
            let cell = maze.mirror(pac.cell);
            (new.stock[pac.cell], new.stock[cell]) = (0.0, 0.0);
            new.enemies.push(Enemy::seen(Pac { cell, ..*pac }, cell));
        }
        new.claims = share_supers(maze, &new.ours[..new.enemies.len()], &view.supers);
        new
    }

    /// Updates every belief from a turn's input.
    fn observe(&mut self, maze: &Maze, view: &View, rng: &mut Rng) {
        let (mut enemies, mut food) = (take(&mut self.enemies), self.stock.clone());
        self.last.supers.iter().for_each(|&cell| food[cell] = 10.0);
        let appeal = maze.appeal(&food);
        for p in enemies.iter_mut().flat_map(|enemy| &mut enemy.cloud) {
            p.advance(maze, &self.ours, &appeal, rng);
        }
        for i in 0..TEAM {
            let (mut pac, mut denied) = (view.pacs[i].unwrap_or_default(), 0);
            if let (true, Action::Move(mid, end)) = (pac.alive, self.actions[i]) {
                (pac.blocked, denied) = (pac.cell != end, if pac.cell == mid { end } else { mid });
                if pac.cell != self.ours[i].cell {
                    (self.stock[mid], self.stock[pac.cell]) = (0.0, 0.0);
                }
            }
            self.ours[i] = pac;
            self.blocks[i] = ((self.blocks[i].0 + 1) * pac.blocked as u32, denied);
        }
        let gone = |c: usize| !view.pellets.has(c) && (view.visible.has(c) || food[c] > 1.0);
        let taken = Vec::from_iter((0..maze.size).filter(|&c| self.stock[c] > 0.5 && gone(c)));
        let mut emptied = CellSet::default();
        taken.iter().for_each(|&cell| emptied.add(cell));
        let stolen = Vec::from_iter(taken.iter().filter(|&&cell| food[cell] > 1.0));
        for (enemy, report) in enemies.iter_mut().zip(&view.pacs[TEAM..]) {
            let likelihood = |p: &Particle| {
                let beside = |cell: usize| maze.gap(cell, p.pac.cell) <= 1;
                let thief = stolen.iter().any(|&&c| p.trail.has(c) && beside(c));
                let twin = |i: &usize| self.ours[*i].blocked && self.ours[*i].kind == p.pac.kind;
                let blocker = (0..TEAM).filter(twin).any(|i| beside(self.blocks[i].1));
                let clues = 3.4 * (thief || blocker) as u8 as f32
                    + 1.1 * p.trail.shared(&emptied).min(3) as f32
                    - 4.6 * p.trail.shared(&view.pellets).min(3) as f32
                    - 9.2 * view.visible.has(p.pac.cell) as u8 as f32;
                clues.exp()
            };
            if let (true, Some(pac)) = (enemy.sighting.alive, *report) {
                *enemy = self.retrace(maze, view, enemy, pac);
            } else if enemy.sighting.alive {
                let likelihoods = Vec::from_iter(enemy.cloud.iter().map(likelihood));
                enemy.stay_hidden(maze, view, &likelihoods, rng);
            }
        }
        for &cell in taken.iter().filter(|&&cell| view.visible.has(cell)) {
            self.follow_corridors(maze, view, cell);
        }
        for (cell, odds) in self.stock.iter_mut().enumerate() {
            let aged = if gone(cell) { 0.0 } else { 0.995 * *odds };
            *odds = if view.pellets.has(cell) { 1.0 } else { aged };
        }
        (self.enemies, self.last) = (enemies, view.clone());
    }

    /// Removes the pellets that an enemy ate on its way to where it is now seen.
    fn retrace(&mut self, maze: &Maze, view: &View, enemy: &Enemy, pac: Pac) -> Enemy {
        let (mut runner, mut range) = (enemy.sighting, 0);
        for _ in 0..=enemy.hidden_for {
            let boosts = runner.ready() && pac.cooldown > 0;
            range += runner.reach() as u32 * !boosts as u32;
            runner.finish_turn(if boosts { Action::Speed } else { WALK });
        }
        let (origin, open) = (enemy.sighting.cell, |c: usize| !view.pellets.has(c));
        let (dist, mut cell) = (maze.flood(origin, open), pac.cell);
        let back = |cell: usize| *maze.links[cell].iter().min_by_key(|&&c| dist[c]).unwrap();
        while dist[cell] != u8::MAX && cell != origin {
            let detour = maze.flood(origin, |c| c != cell && open(c))[pac.cell];
            self.stock[cell] *= if detour as u32 > range { 0.0 } else { 0.5 };
            cell = back(cell);
        }
        // The particles that ended near the sighting tell what else it may have eaten.
        let trust = |p: &Particle| 0.6f32.powi(maze.gap(p.pac.cell, pac.cell) as i32);
        let total = enemy.mean(trust) + 0.002;
        for cell in (0..maze.size).filter(|_| enemy.hidden_for >= 2) {
            let passed = enemy.mean(|p| if p.trail.has(cell) { trust(p) } else { 0.0 });
            self.stock[cell] *= 1.0 - 0.9 * passed / total;
        }
        let moved = dist[pac.cell] != u8::MAX && pac.cell != origin;
        Enemy::seen(pac, if moved { back(pac.cell) } else { pac.cell })
    }

    /// An enemy emptied `cell`: if only two ways through it remain, it took both corridors.
    fn follow_corridors(&mut self, maze: &Maze, view: &View, cell: usize) {
        let ways = Vec::from_iter(maze.links[cell].iter().filter(|&&c| !view.pellets.has(c)));
        let occupied = view.pacs.iter().flatten().any(|pac| pac.cell == cell);
        for &&way in ways.iter().filter(|_| !occupied && ways.len() <= 2) {
            let (mut last, mut at) = (cell, way);
            while !view.visible.has(at) && self.stock[at] > 0.0 {
                self.stock[at] *= 0.2;
                let &[a, b] = &maze.links[at][..] else { break };
                (last, at) = (at, if a == last { b } else { a });
            }
        }
    }

    /// The expected worth of each cell, tilted so that the total is the `left` that remain.
    fn expected_food(&self, left: f32) -> Vec<f32> {
        let mut food = self.stock.clone();
        for enemy in self.enemies.iter().filter(|e| e.hidden_for > 0) {
            for (cell, odds) in food.iter_mut().enumerate().filter(|(_, odds)| **odds > 0.0) {
                let foreseen = enemy.predicted.is_some_and(|p| p.trail.has(cell));
                *odds *= 1.0 - 0.9 * enemy.mean(|p| p.trail.has(cell) as u8 as f32);
                *odds *= if foreseen { TRAIL } else { 1.0 };
            }
        }
        let (cells, mut k) = (left - 9.0 * self.last.supers.len() as f32, 1.0);
        let tilt = |p: f32, k: f32| k * p / (k * p + (1.0 - p));
        for halvings in 0..10 {
            let excess = food.iter().map(|&p| tilt(p, k)).sum::<f32>() - cells;
            k *= 32f32.powf(-excess.signum() / (1 << halvings) as f32);
        }
        food.iter_mut().for_each(|p| *p = tilt(*p, k));
        self.last.supers.iter().for_each(|&cell| food[cell] = SUPER);
        food
    }

    /// Prices what the rollouts cannot see: hidden hunters, rash attackers and repeated blocks.
    fn price_surprises(&self, maze: &Maze, search: &mut Search) {
        let in_range = |foe: &Pac, cell: usize| maze.gap(foe.cell, cell) <= foe.reach();
        for (i, pac) in self.ours.iter().enumerate().filter(|(_, pac)| pac.alive) {
            for enemy in self.enemies.iter().filter(|e| e.sighting.alive) {
                let (foe, hidden) = (&enemy.sighting, enemy.hidden_for > 0);
                for cell in (0..maze.size).filter(|&c| hidden && maze.gap(pac.cell, c) <= 2) {
                    let deadly = |p: &Particle| p.pac.beats(pac) && in_range(&p.pac, cell);
                    let odds = enemy.mean(|p| deadly(p) as u8 as f32);
                    search.risk[i][cell] += STRIKE * search.life * odds;
                }
                if !hidden && foe.cooldown > 0 && !pac.beats(foe) && in_range(foe, pac.cell) {
                    search.ambush[i][foe.bane() as usize] += AMBUSH * search.life;
                }
            }
            search.risk[i][self.blocks[i].1] += BLOCK * self.blocks[i].0 as f32;
        }
    }

    /// Searches up to the limit and returns the line of orders.
    fn act(&mut self, maze: &Maze, limit: Limit, rng: &mut Rng) -> String {
        let total = maze.size + 4 * 9 - 2 * self.enemies.len();
        let left = total as f32 - self.last.scores.iter().sum::<usize>() as f32;
        let (food, mut pacs) = (self.expected_food(left), [Pac::default(); PACS]);
        pacs[..TEAM].copy_from_slice(&self.ours);
        for (pac, enemy) in pacs[TEAM..].iter_mut().zip(&self.enemies) {
            *pac = enemy.predicted.unwrap_or_default().pac;
            pac.guessed = enemy.hidden_for > 0;
        }
        self.claims.retain(|&(_, i)| pacs[i].alive);
        let squad = Vec::from_iter((0..TEAM).filter(|&i| pacs[i].alive));
        let mut world = World {
            pacs,
            progress: [0; PACS],
            food: from_fn(|c| food.get(c).map_or(0, |f| (f * PELLET).ceil() as i16)),
            balance: 0.0,
        };
        let mut search = Search {
            maze,
            root: world.clone(),
            appeal: maze.appeal(&food),
            life: LIFE * (2.0 + left / squad.len() as f32),
            risk: [[0.0; CELLS]; TEAM],
            ambush: [[0.0; 3]; TEAM],
            claims: &self.claims,
        };
        self.price_surprises(maze, &mut search);
        let rollouts = search.evolve(&mut self.champions, limit, rng);
        eprintln!("{rollouts} rollouts");
        self.actions = search.play(&mut world, self.champions.each_ref(), 1.0);
        for (j, enemy) in (TEAM..).zip(&mut self.enemies) {
            enemy.predicted = enemy.predicted.filter(|_| world.pacs[j].alive);
            if let Some(p) = &mut enemy.predicted {
                p.pac = world.pacs[j];
                if let (Action::Move(mid, end), false) = (self.actions[j], p.pac.blocked) {
                    [mid, end].into_iter().for_each(|cell| p.trail.add(cell));
                }
            }
        }
        let orders = squad.iter().map(|&i| match self.actions[i] {
            Action::Move(_, end) => format!("MOVE {i} {} {}", maze.xy[end].0, maze.xy[end].1),
            Action::Speed => format!("SPEED {i}"),
            Action::Switch(kind) => format!("SWITCH {i} {}", KINDS[kind as usize]),
        });
        Vec::from_iter(orders).join("|")
    }
}

/// Tries every way to send pacs to the super pellets; returns the races worth running.
fn share_supers(maze: &Maze, ours: &[Pac], supers: &[usize]) -> Vec<(usize, usize)> {
    let (mut best, choices) = ((0, vec![]), ours.len() + 1);
    for code in 0..choices.pow(supers.len() as u32) {
        let (mut merit, mut claims) = (0, vec![]);
        for (i, pac) in ours.iter().enumerate() {
            let sent = |k: &usize| code / choices.pow(*k as u32) % choices == i;
            let mut tour = Vec::from_iter((0..supers.len()).filter(sent).map(|k| supers[k]));
            tour.sort_by_key(|&cell| maze.gap(pac.cell, cell));
            let (mut at, mut time) = (pac.cell, 0);
            for cell in tour {
                (at, time) = (cell, time + maze.gap(at, cell) as i32);
                let rivals = ours.iter().map(|p| maze.gap(maze.mirror(p.cell), cell));
                merit += 60 * (1 + (rivals.min().unwrap_or(0) as i32 - time).signum()) - time;
                claims.push((cell, i));
            }
        }
        if merit > best.0 {
            best = (merit, claims);
        }
    }
    best.1
}

/// The first `N` words of a line as numbers; any other word reads as 0.
fn numbers<const N: usize>(line: &str) -> [usize; N] {
    let mut words = line.split_whitespace();
    from_fn(|_| words.next().and_then(|w| w.parse().ok()).unwrap_or(0))
}

/// Reads a turn, and the moment that its first line came; `None` at the end of input.
fn read_view(maze: &Maze, lines: &mut impl Iterator<Item = String>) -> Option<(View, Instant)> {
    let (mut view, scores, began) = (View::default(), numbers(&lines.next()?), Instant::now());
    view.scores = scores;
    for _ in 0..numbers::<1>(&lines.next()?)[0] {
        let (line, mut pac) = (lines.next()?, Pac::default());
        let [id, mine, x, y, _, boost, cooldown] = numbers(&line);
        let kind = KINDS.iter().position(|name| line.contains(name));
        (pac.cell, pac.boost, pac.cooldown) = (maze.index[y][x]?, boost as u8, cooldown as u8);
        (pac.alive, pac.kind) = (kind.is_some(), kind.unwrap_or(0) as u8);
        view.pacs[id + TEAM * (1 - mine)] = Some(pac);
        if pac.kind == NEUTRAL {
            view.visible.0.fill(u64::MAX);
        } else if pac.alive && mine == 1 {
            (maze.sight[pac.cell].iter()).for_each(|&cell| view.visible.add(cell));
        }
    }
    for _ in 0..numbers::<1>(&lines.next()?)[0] {
        let [x, y, value] = numbers(&lines.next()?);
        view.pellets.add(maze.index[y][x]?);
        view.supers.extend(maze.index[y][x].filter(|_| value > 1));
    }
    Some((view, began))
}

/// When a turn's search ends: at a time, or after a number of rollouts.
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
    let time = Duration::from_millis(flag("--ms").unwrap_or(40));
    let work = flag("--work");
    move |began| work.map_or(Limit::Deadline(began + time), Limit::Work)
}

fn run(limit: impl Fn(Instant) -> Limit, seed: u64) -> Option<()> {
    let mut lines = io::stdin().lock().lines().map_while(Result::ok);
    let [width, height] = numbers(&lines.next()?);
    let maze = Maze::new(width, &Vec::from_iter(lines.by_ref().take(height)));
    let (mut view, mut began) = read_view(&maze, &mut lines)?;
    let (mut belief, mut rng) = (Belief::new(&maze, &view), Rng::new(seed));
    loop {
        println!("{}", belief.act(&maze, limit(began), &mut rng));
        (view, began) = read_view(&maze, &mut lines)?;
        belief.observe(&maze, &view, &mut rng);
    }
}

fn main() {
    run(limit_by_flags(), flag("--seed").unwrap_or(0));
}

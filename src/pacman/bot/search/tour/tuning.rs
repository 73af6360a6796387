//! The planner's tunable numbers.

crate::common::parameters! {
    /// Costs and temperatures are in points.
    Tuning in [1, 2] {
        /// The turns that a walk lasts at least.
        tour_reach = 16.0, 4.0, 60.0;
        /// Further turns, shared among the team's pacs.
        tour_span = 80.0, 0.0, 120.0;
        /// The most turns that the rival is taken to plan for.
        tour_rival_reach: usize = 64, 4, 100;
        /// The rival's discount a turn on ordinary pellets.
        tour_rival_patience = 0.98, 0.85, 1.0;
        /// For what part of its walk a forecast pac keeps to it, on average.
        tour_trust = 0.4, 0.0, 4.0;
        /// The share of forecasts in which a team spreads out everywhere at once.
        tour_flood = 0.25, 0.0, 1.0;
        /// The turns that such a flood loses for each cell, on average. It loses none toward a
        /// super pellet.
        tour_stretch = 1.5, 0.0, 9.0;
        /// What a pellet keeps of its worth even when every forecast has it gone.
        tour_doubt = 0.08, 0.02, 0.5;
        /// The worth of a point denied to a lone pac, which has plenty more to eat.
        tour_duel_spite in [1] = 0.55, 0.0, 1.5;
        /// The worth of a point denied to a team.
        tour_team_spite in [2] = 1.0, 0.0, 1.5;
        /// The share of a pellet that both sides reach in the same turn.
        tour_tie = 0.7, 0.0, 1.0;
        /// The appeal of a dead end to a greedy pac.
        tour_dead_end = 0.2, 0.01, 1.0;
        /// The cost of walking into an enemy.
        tour_bump = 0.3, 0.0, 5.0;
        /// What a lone pac adds to its share of a tie unless it trails, and takes off if it does.
        tour_tie_edge in [1] = 0.3, 0.0, 1.0;
        /// What a lone pac adds to the cost of a bump if it trails, and takes off unless it does.
        tour_bump_edge in [1] = 0.7, 0.0, 4.0;
        /// The cost of walking into a mate in the next turn. Later ones cost less.
        tour_jam in [2] = 3.0, 1.0, 30.0;
        /// For how many turns a pac bumps while we trail, early in the game.
        tour_stubbornness = 50.0, 1.0, 100.0;
        /// The turns that it bumps for a super pellet while we trail, early in the game.
        tour_super_stubbornness = 130.0, 1.0, 200.0;
        /// How many times as long a pac bumps while the scores are level.
        tour_level_stubbornness = 2.0, 1.0, 4.0;
        /// After how many turns on one cell an enemy is an obstacle, and a bump a standoff.
        tour_standstill: u8 = 2, 1, 40;
        /// For how many more turns a pac that stands still is expected to.
        tour_hold_turns: usize = 12, 1, 40;
        /// How many times as long a standoff is held, and expected to last, while mates play on.
        tour_team_stubbornness in [2] = 3.0, 1.0, 8.0;
        /// What a team must stand to gain before it gives up a standoff.
        tour_yield_margin in [2] = 2.0, -10.0, 20.0;
        /// With how many pellets or turns left the search for a forced win starts.
        tour_endgame: usize in [1] = 12, 0, 32;
        /// The futures of each side that are sampled in a round.
        tour_samples: usize = 20, 1, 100;
        /// The neighbourhoods of our plan that are searched in a round.
        tour_effort: usize = 48, 1, 200;
        /// The neighbourhoods of the rival's plan that are searched in a round.
        tour_rival_effort: usize = 36, 0, 100;
        /// The highest temperature of our annealing.
        tour_heat = 0.2, 0.0, 3.0;
        /// The rival's temperature, which stays the same and keeps its plans varied.
        tour_rival_heat = 0.3, 0.0, 3.0;
        /// How far a variation may fall behind the walk that it replaces, on average, before it is
        /// given up.
        tour_slack = 5.0, 0.5, 20.0;
        /// The chance that a variation starts at a junction.
        tour_fork = 0.6, 0.0, 1.0;
        /// The chance that a variation opens with a detour.
        tour_detour = 0.6, 0.0, 1.0;
        /// The chance that two pacs are varied together.
        tour_pair in [2] = 0.4, 0.0, 1.0;
        /// The chance that two such pacs swap their walks.
        tour_swap in [2] = 0.15, 0.0, 1.0;
    }
}

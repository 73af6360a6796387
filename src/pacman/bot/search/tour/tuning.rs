//! The planner's tunable numbers.

crate::common::parameters! {
    /// Costs and temperatures are in points.
    Tuning {
        /// The turns that a walk lasts at least.
        tour_reach = 16.0, 4.0, 60.0;
        /// Further turns, shared among the team's pacs.
        tour_span = 80.0, 0.0, 120.0;
        /// The most turns that the rival is taken to plan for.
        tour_rival_reach = 24.0, 4.0, 100.0;
        /// The rival's discount a turn on ordinary pellets.
        tour_rival_patience = 0.91, 0.85, 1.0;
        /// For what part of its walk a forecast pac keeps to it, on average.
        tour_trust = 0.4, 0.0, 4.0;
        /// The share of forecasts in which a team spreads out everywhere at once.
        tour_flood = 0.35, 0.0, 1.0;
        /// The turns that such a flood loses for each cell, on average. It loses none toward a super pellet.
        tour_stretch = 1.5, 0.0, 9.0;
        /// What a pellet keeps of its worth even when every forecast has it gone.
        tour_doubt = 0.08, 0.02, 0.5;
        /// The worth of a point denied to a lone pac, which has plenty more to eat.
        tour_duel_spite = 0.55, 0.0, 1.5;
        /// The worth of a point denied to a team.
        tour_team_spite = 1.0, 0.0, 1.5;
        /// The share of a pellet that both sides reach in the same turn.
        tour_tie = 0.7, 0.0, 1.0;
        /// The appeal of a dead end to a greedy pac.
        tour_dead_end = 0.2, 0.01, 1.0;
        /// The cost of walking into an enemy.
        tour_bump = 0.3, 0.0, 5.0;
        /// The cost of walking into a mate in the next turn. Later ones cost less.
        tour_jam = 3.0, 1.0, 30.0;
        /// For how many turns a pac bumps while we do not lead. Both sides lose that time, and the rival mostly yields first.
        tour_stubbornness = 25.0, 1.0, 100.0;
        /// The same where the cell holds a super pellet.
        tour_super_stubbornness = 100.0, 1.0, 200.0;
        /// After how many turns on one cell an enemy is no longer expected to come our way.
        tour_standstill = 2.0, 1.0, 40.0;
        /// The highest temperature of our annealing.
        tour_heat = 0.2, 0.0, 3.0;
        /// The rival's temperature, which stays the same and keeps its plans varied.
        tour_rival_heat = 0.3, 0.0, 3.0;
        /// The chance that a variation starts at a junction.
        tour_fork = 0.6, 0.0, 1.0;
        /// The chance that a variation opens with a detour.
        tour_detour = 0.6, 0.0, 1.0;
        /// The chance that two pacs are varied together.
        tour_pair = 0.4, 0.0, 1.0;
        /// The chance that two such pacs swap their walks.
        tour_swap = 0.15, 0.0, 1.0;
    }
}

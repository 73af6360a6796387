//! The numbers of the route search.

use crate::common::parameters;

parameters! {
    /// How routes are scored and searched.
    PlanParameters in [3, 4] {
        /// The number of cells in a route.
        route_cells: usize = 16, 8, 32;
        /// The worth of the food left near the ends of our routes.
        territory = 0.33, 0.0, 0.6;
        /// What is left of that worth a step farther away.
        territory_fade = 0.88, 0.7, 0.97;
        /// The cost in pellets of two of our pacs passing one cell at the same time.
        crowding = 0.27, 0.0, 2.0;
        /// The search's share for a way with no food.
        curiosity = 0.6, 0.1, 4.0;
        /// The search's share for turning back.
        u_turn = 0.2, 0.02, 0.6;
        /// How much less the search looks at a stride for each step that it gives up.
        dawdle = 1.7, 0.0, 4.0;
        /// The least breadth along the route that the pac already has.
        guide_breadth = 3.0, 1.0, 10.0;
    }
}

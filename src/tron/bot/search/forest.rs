//! The trees of a crowd's search: one for each drone, in one store.

use super::options::MAX_OPTIONS;
use crate::tron::rules::MAX_PLAYERS;
use std::iter::successors;
use std::mem::swap;

/// Where a node is stored. A drone's root is at its id.
pub(super) type Place = u32;
/// The actions that lead from a node to its child, packed.
pub(super) type Edge = u32;

/// A link to no node. It is a root's place, and nothing links to a root.
const NOWHERE: Place = 0;

/// One drone's statistics for a position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// By action. Which of them are options can differ from one descent to the next.
    pub visits: [f32; MAX_OPTIONS],
    /// The mean reward of each action, starting from that of the position itself.
    pub rewards: [f32; MAX_OPTIONS],
    pub total_visits: f32,
    edge: Edge,
    first_child: Place,
    next_sibling: Place,
}

impl Node {
    pub fn new(reward: f32) -> Node {
        Node {
            visits: [0.0; MAX_OPTIONS],
            rewards: [reward; MAX_OPTIONS],
            total_visits: 0.0,
            edge: 0,
            first_child: NOWHERE,
            next_sibling: NOWHERE,
        }
    }

    pub fn update(&mut self, action: usize, reward: f32) {
        self.total_visits += 1.0;
        self.visits[action] += 1.0;
        self.rewards[action] += (reward - self.rewards[action]) / self.visits[action];
    }

    fn fade(&mut self, share: f32) {
        self.total_visits *= share;
        self.visits = self.visits.map(|visits| visits * share);
    }
}

#[derive(Default)]
pub(super) struct Forest {
    pub nodes: Vec<Node>,
    /// The last turn's store, which the next turn fills again.
    spare: Vec<Node>,
}

impl Forest {
    pub fn child(&self, parent: Place, edge: Edge) -> Option<Place> {
        let link = |place: Place| (place != NOWHERE).then_some(place);
        let first = link(self.nodes[parent as usize].first_child);
        successors(first, |&child| link(self.nodes[child as usize].next_sibling))
            .find(|&child| self.nodes[child as usize].edge == edge)
    }

    pub fn add_child(&mut self, parent: Place, edge: Edge, node: Node) {
        let next_sibling = self.nodes[parent as usize].first_child;
        self.nodes[parent as usize].first_child = self.nodes.len() as Place;
        self.nodes.push(Node { edge, next_sibling, ..node });
    }

    /// Makes these nodes the roots. What hangs below them stays, with this share of its visits.
    pub fn replant(&mut self, roots: [Node; MAX_PLAYERS], share: f32) {
        swap(&mut self.nodes, &mut self.spare);
        self.nodes.clear();
        self.nodes.extend(roots.map(|root| Node { next_sibling: NOWHERE, ..root }));
        let mut done = 0;
        while let Some(&(mut node)) = self.nodes.get(done) {
            for link in [&mut node.first_child, &mut node.next_sibling] {
                if *link != NOWHERE {
                    self.nodes.push(self.spare[*link as usize]);
                    *link = self.nodes.len() as Place - 1;
                }
            }
            node.fade(share);
            self.nodes[done] = node;
            done += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replanting_keeps_a_subtree_with_fewer_visits_and_drops_the_rest() {
        let mut forest = Forest::default();
        forest.replant([Node::new(0.0); MAX_PLAYERS], 1.0);
        for (parent, edge) in [(2, 7), (2, 8), (5, 1), (5, 2), (4, 1), (6, 3)] {
            forest.add_child(parent, edge, Node::new(edge as f32));
        }
        forest.nodes[9].update(0, 0.5);
        let mut roots = [Node::new(0.0); MAX_PLAYERS];
        roots[2] = forest.nodes[forest.child(2, 8).unwrap() as usize];
        forest.replant(roots, 0.25);
        assert_eq!(forest.nodes.len(), MAX_PLAYERS + 3);
        assert_eq!((forest.child(2, 7), forest.child(0, 1)), (None, None));
        let leaf = forest.child(forest.child(2, 1).unwrap(), 3).unwrap();
        let leaf = forest.nodes[leaf as usize];
        assert_eq!((leaf.visits[0], leaf.rewards[0], leaf.rewards[1]), (0.25, 0.5, 3.0));
    }
}

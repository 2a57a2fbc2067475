use super::Limit;

/// A search ran out of time or nodes, or was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Counts the nodes of a search and tells it when to stop.
pub struct Budget {
    limit: Option<Limit>,
    nodes: u64,
    last_node: u64,
}

impl Budget {
    /// The limit is read once in this many nodes, which take about a millisecond at most. Every
    /// search gets this many, even with no time at all.
    pub const NODES_BETWEEN_LOOKS: u64 = 1024;

    pub fn new(limit: &Limit) -> Self {
        Self {
            limit: Some(limit.clone()),
            ..Self::endless()
        }
    }

    /// A budget that ignores the clock, for a search that must play the same on any machine.
    pub const fn of_nodes(nodes: u64) -> Self {
        Self {
            limit: None,
            nodes: 0,
            last_node: nodes,
        }
    }

    /// A budget that never runs out, for a search so shallow that it ends at once.
    pub const fn endless() -> Self {
        Self::of_nodes(u64::MAX)
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Stops the search after at most `nodes` more.
    pub fn allow(&mut self, nodes: u64) {
        self.last_node = self.last_node.min(self.nodes + nodes);
    }

    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::NODES_BETWEEN_LOOKS)
            && self.limit.as_ref().is_some_and(Limit::is_reached)
        {
            self.allow(0);
        }
        if self.nodes < self.last_node {
            Ok(())
        } else {
            Err(Stopped)
        }
    }
}

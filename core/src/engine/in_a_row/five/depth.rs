//! How far a search looks.

/// In fractions of a ply, since a forced or an unlikely move counts for less or for more.
pub type Depth = i32;
pub const PLY: Depth = 16;

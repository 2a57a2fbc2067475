//! How far a search looks.

/// A depth is counted in fractions of a ply, since a forced move uses up less than a ply and an
/// unlikely one uses up more.
pub type Depth = i32;
pub const PLY: Depth = 16;

//! The search's margins and reductions. Depths are in sixteenths of a ply, scores on the scale of
//! [`SCORE_SCALE`](crate::net::SCORE_SCALE), and a move's *doubt* is how far its ordering score
//! lies below the best one, in sixteenths of a nat.

/// The depth that a four and its block use up together.
pub const FOUR_COST: i32 = 12;
/// The depth that an answer to an open three uses up.
pub const DEFENCE_COST: i32 = 12;
/// The first window around the last score.
pub const ASPIRATION: i32 = 30;

/// Futility: the lead, for each ply left, at which a node is taken to fail high.
pub const FUTILITY: i32 = 55;
/// The further lead needed when facing an open three.
pub const FUTILITY_THREATENED: i32 = 60;
/// Razoring: the deficit at which a node is given up, and its growth for each ply left.
pub const RAZOR_BASE: i32 = 50;
pub const RAZOR: i32 = 60;

/// Move-count pruning: moves searched at no depth, and more for each ply left.
pub const MOVES_BASE: i32 = 2;
pub const MOVES: i32 = 24;
/// Policy pruning: the doubt tolerated at no depth, and more for each ply left.
pub const DOUBT_BASE: i32 = 28;
pub const DOUBT: i32 = 8;

/// Late-move reduction, by the logarithms of depth and move number, in sixteenths.
pub const REDUCE_LATE: i32 = 7;
/// Reduction for each nat of doubt.
pub const REDUCE_DOUBT: i32 = 8;
/// Reduction at nodes that are expected to fail high.
pub const REDUCE_CUT: i32 = 12;
/// Reduction spared on the principal variation.
pub const SPARE_PV: i32 = 12;
/// Reduction of a node that has no move in the table.
pub const REDUCE_UNKNOWN: i32 = 8;

/// Singular extension: the least depth, the margin for each ply, and the extension.
pub const SINGULAR_DEPTH: i32 = 96;
pub const SINGULAR_MARGIN: i32 = 8;
pub const SINGULAR: i32 = 16;

/// The most that the history of cut-offs adds to a move's ordering score, in sixteenths of a nat.
pub const HISTORY: i32 = 16;

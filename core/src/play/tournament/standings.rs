//! The standings of Everyone Plays, counted afresh from its results.

use std::{cmp::Reverse, collections::HashMap};

use super::{Round, Table};
use crate::play::{PlayerId, Verdict};

/// Points are counted in halves, so that they are whole numbers.
const WIN: u32 = 2;
const DRAW: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    /// One more than the number of players who are ahead. Those who are tied in everything share it.
    pub rank: usize,
    pub half_points: u32,
    /// The sum of the half points of those whom the player has played. It breaks a tie in points.
    pub opponents_half_points: u32,
    /// The half points won against those who are tied in both of these. It breaks that tie.
    half_points_in_tie: u32,
}

impl Standing {
    fn merit(&self) -> [u32; 3] {
        [
            self.half_points,
            self.opponents_half_points,
            self.half_points_in_tie,
        ]
    }
}

/// The leader comes first. Players who are tied in everything stay in the order of `entrants`.
pub fn of(entrants: &[PlayerId], rounds: &[Round]) -> Vec<Standing> {
    let tables = rounds.iter().flat_map(|round| &round.tables);
    let games: Vec<_> = tables.flat_map(from_both_sides).collect();
    let mut points: HashMap<_, _> = entrants.iter().map(|&id| (id, 0)).collect();
    let mut opponents_points = points.clone();
    let mut points_in_tie = points.clone();
    for &id in rounds.iter().flat_map(|round| &round.resting) {
        *points.entry(id).or_default() += WIN;
    }
    for game in &games {
        *points.entry(game.player).or_default() += game.half_points;
    }
    for game in &games {
        *opponents_points.entry(game.player).or_default() += points[&game.opponent];
    }
    let level = |id| (points[&id], opponents_points[&id]);
    for game in games
        .iter()
        .filter(|game| level(game.player) == level(game.opponent))
    {
        *points_in_tie.entry(game.player).or_default() += game.half_points;
    }

    let standing = |&player| Standing {
        player,
        rank: 0,
        half_points: points[&player],
        opponents_half_points: opponents_points[&player],
        half_points_in_tie: points_in_tie[&player],
    };
    let mut standings: Vec<_> = entrants.iter().map(standing).collect();
    standings.sort_by_key(|standing| Reverse(standing.merit()));
    rank_anew(&mut standings);
    standings
}

/// Numbers standings that are already in order.
pub fn rank_anew(standings: &mut [Standing]) {
    let mut rank = 1;
    for tie in standings.chunk_by_mut(|one, next| one.merit() == next.merit()) {
        for standing in tie.iter_mut() {
            standing.rank = rank;
        }
        rank += tie.len();
    }
}

/// A table's result, as one of its players sees it.
struct Game {
    player: PlayerId,
    opponent: PlayerId,
    half_points: u32,
}

fn from_both_sides(table: &Table) -> impl Iterator<Item = Game> + use<> {
    let [first, second] = table.players;
    let loser = table.loser();
    let result = table.result;
    let game = move |[player, opponent]: [PlayerId; 2]| {
        let half_points = match result? {
            Verdict::Drawn => DRAW,
            Verdict::Won(_) if loser == Some(player) => 0,
            Verdict::Won(_) => WIN,
        };
        Some(Game {
            player,
            opponent,
            half_points,
        })
    };
    [[first, second], [second, first]]
        .into_iter()
        .filter_map(game)
}

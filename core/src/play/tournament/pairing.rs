//! Pairing a round of Everyone Plays, as a matching of the greatest weight.

use std::collections::HashSet;

use integer_blossom::max_weight_matching;

use super::{Pair, Round, Standing, Table};
use crate::play::PlayerId;

/// The weight of a pair with equal points. It is more than all differences in points can add up to,
/// so the matching seats everyone if that can be done at all.
const EVEN_PAIR: i64 = 1 << 32;

/// Who has sat at a table with whom, in both orders.
pub fn meetings(rounds: &[Round]) -> HashSet<Pair> {
    let pairs = rounds
        .iter()
        .flat_map(|round| &round.tables)
        .map(|table| table.players);
    pairs
        .flat_map(|[one, other]| [[one, other], [other, one]])
        .collect()
}

/// The round in which nobody meets again, and the squares of the pairs' differences in points add up
/// to the least. Of an odd number, the lowest of those who have rested least rests, unless the others
/// cannot be paired then. There is no round if every pairing has a repeat.
///
/// The tables are in the order of `entrants`, so that their numbers say nothing of the standings.
pub fn next_round(
    standings: &[Standing],
    entrants: &[PlayerId],
    earlier: &[Round],
) -> Option<Round> {
    let met = meetings(earlier);
    let mut players = standings.to_vec();
    players.sort_by_key(|standing| entrants.iter().position(|&id| id == standing.player));
    let with_rest_for = |resting: Option<PlayerId>| {
        let mut playing = players.clone();
        playing.retain(|standing| Some(standing.player) != resting);
        Some(Round {
            tables: pair_all(&playing, &met).filter(|tables| !tables.is_empty())?,
            resting: resting.into_iter().collect(),
        })
    };
    if players.len().is_multiple_of(2) {
        return with_rest_for(None);
    }
    let rests = |id: PlayerId| {
        earlier
            .iter()
            .filter(|round| round.resting.contains(&id))
            .count()
    };
    let lowest_first = standings.iter().rev().map(|standing| standing.player);
    let fewest = lowest_first.clone().map(rests).min()?;
    lowest_first
        .filter(|&id| rests(id) == fewest)
        .find_map(|id| with_rest_for(Some(id)))
}

fn pair_all(players: &[Standing], met: &HashSet<Pair>) -> Option<Vec<Table>> {
    // To the matching, a weight of zero means that the two cannot be paired.
    let weight = |one: &Standing, other: &Standing| {
        let difference = i64::from(one.half_points.abs_diff(other.half_points));
        if met.contains(&[one.player, other.player]) {
            0
        } else {
            EVEN_PAIR - difference.pow(2)
        }
    };
    let rows = players
        .iter()
        .map(|one| players.iter().map(move |other| weight(one, other)));
    let weights: Vec<_> = rows.flatten().collect();
    let mut tables = Vec::new();
    for (index, partner) in max_weight_matching(&weights, players.len())
        .into_iter()
        .enumerate()
    {
        let partner = partner?;
        if index < partner {
            tables.push(Table::new([players[index].player, players[partner].player]));
        }
    }
    Some(tables)
}

//! Whether a reason is true, by none of the coach's own code.

use super::sheet::{Sheet, cells_of};
use crate::{
    engine::{
        Value,
        coach::{Advice, Reason, is_solved},
    },
    rules::{Line, Outcome, Position, Variant},
};

pub fn is_open_three(marks: &str) -> bool {
    [".xxx..", "..xxx.", ".xx.x.", ".x.xx."].contains(&marks)
}

fn can_win_at_once(position: &Position) -> bool {
    let win = Some(Outcome::Win(position.mover()));
    position.successors().any(|(_, next)| next.outcome() == win)
}

/// Whether `advice` is true of `position`, where its move is worth `value`.
pub fn is_true(position: &Position, advice: &Advice, value: Option<Value>) -> bool {
    let (mover, opponent) = (position.mover(), position.mover().other());
    let after = position.after(advice.cell).unwrap();
    let shown = cells_of(&advice.lines);
    let fills = |mark| {
        let sheet = Sheet::of(&after).with(advice.cell, mark);
        !shown.is_empty() && shown == sheet.filled_through(advice.cell, mark)
    };
    let is_safe = || !after.is_over() && !can_win_at_once(&after);
    // Each line runs through the move, and with `mark` there it reads as `shape` wants.
    let reads = |mark, shape: &dyn Fn(&str) -> bool| {
        let sheet = Sheet::of(&after).with(advice.cell, mark);
        let is_so = |line: &Line| {
            line.cells().any(|at| at == advice.cell) && shape(&sheet.spell(*line, mark))
        };
        !shown.is_empty() && advice.lines.iter().all(is_so)
    };
    let is_five = position.variant() == Variant::Five;
    let is_ultimate = position.variant() == Variant::Ultimate;
    match advice.reason {
        Reason::StopsOpenThree => {
            let was_open = |&line: &Line| is_open_three(&Sheet::of(position).spell(line, opponent));
            let is_stopped =
                value == Some(Value::Draw) || Sheet::of(&after).possible_forks(opponent).is_empty();
            is_five
                && shown.contains(&advice.cell)
                && advice.lines.iter().all(was_open)
                && is_stopped
                && is_safe()
        }
        Reason::Threatens => {
            let lacks_one =
                |marks: &str| marks.replacen('.', "x", 1).chars().all(|mark| mark == 'x');
            let is_new = Sheet::of(&after)
                .threats(mover)
                .iter()
                .any(|threat| shown.contains(threat));
            position.variant().side() > 3 && reads(mover, &lacks_one) && is_new && is_safe()
        }
        Reason::MakesOpenThree => is_five && reads(mover, &is_open_three),
        Reason::PreventsOpenThree => is_five && reads(opponent, &is_open_three),
        Reason::PreventsFour => {
            is_five
                && reads(opponent, &|marks| {
                    marks.len() == 5 && marks.replace('.', "") == "xxxx"
                })
        }
        Reason::BuildsTwoLines => {
            let has_room = |marks: &str| {
                marks.len() == 5 && !marks.contains('o') && marks.matches('x').count() > 1
            };
            is_five
                && reads(mover, &has_room)
                && shown.len() == 4 * advice.lines.len() + 1
                && shown.len() > 5
        }
        Reason::ThreatensBoard => {
            let is_threat = |at| Sheet::of(&after).threats(mover).contains(at);
            is_ultimate
                && reads(mover, &|marks| {
                    marks.len() == 3 && marks.replace('.', "") == "xx"
                })
                && shown.iter().any(is_threat)
        }
        Reason::SendsSafely => {
            let threats = Sheet::of(&after).threats(opponent);
            is_ultimate && !after.legal().iter().any(|reply| threats.contains(reply))
        }
        Reason::Wins => {
            after.outcome() == Some(Outcome::Win(mover)) && advice.lines == after.lines()
        }
        Reason::Forks => {
            let loses = after.successors().all(|(_, next)| can_win_at_once(&next));
            loses && Sheet::of(&after).fork(mover) == Some(shown)
        }
        Reason::ForcesLine => {
            let replies: Vec<_> = after.successors().map(|(_, next)| next).collect();
            let made = replies.iter().flat_map(|next| cells_of(next.lines()));
            let loses = |next: &Position| next.outcome() == Some(Outcome::Win(mover));
            !shown.is_empty() && replies.iter().all(loses) && shown == made.collect()
        }
        Reason::WinsIn(count) => {
            // In Reverse the opponent's move ends the game.
            let plies = 2 * count - u16::from(position.variant() != Variant::Reverse);
            count >= 2 && value == Some(Value::Win(plies)) && shown.is_empty()
        }
        Reason::Blocks => position.variant() != Variant::Reverse && fills(opponent) && is_safe(),
        Reason::StopsFork => {
            let forks = |at| Sheet::of(at).possible_forks(opponent);
            let is_stopped = value == Some(Value::Draw) || forks(&after).is_empty();
            let can_fork = !matches!(position.variant(), Variant::Reverse | Variant::ThreeMarks);
            can_fork && forks(position).contains(&shown) && is_stopped && is_safe()
        }
        Reason::KeepsDraw => {
            let draws = value == Some(Value::Draw) || after.outcome() == Some(Outcome::Draw);
            draws && shown.is_empty()
        }
        Reason::Lost => matches!(value, Some(Value::Loss(_))) && shown.is_empty(),
        Reason::WinsBoard => is_ultimate && fills(mover),
        Reason::BlocksBoard => is_ultimate && fills(opponent),
        Reason::LooksBest => !is_solved(position.variant()) && shown.is_empty(),
    }
}

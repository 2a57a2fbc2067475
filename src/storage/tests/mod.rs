mod faults;
mod ledger;
mod versions;

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::*;
use crate::play::{
    GameSetup, PlayState, PlayerId, Seat,
    tests::{
        STARTER_WINS, moves, play,
        tournaments::{play_tournament_game, with_tournament},
    },
};

const FIRST: PlayerId = PlayerId::ORIGINAL[0];

/// A running copy of the game, without its window.
struct Run {
    store: Store,
    state: PlayState,
}

impl Run {
    fn open(home: impl AsRef<Path>) -> Self {
        let (store, state) = Store::open(home.as_ref(), GameSetup::default(), || ());
        Self { store, state }
    }

    /// A tournament of two, which two won games decide.
    fn in_a_final(home: &TempDir) -> Self {
        Self {
            state: with_tournament(2, 1),
            ..Self::open(home)
        }
    }

    fn play(&mut self, moves: &str) {
        play(&mut self.state, moves);
        self.store.save(&mut self.state);
    }

    fn win_tournament_game(&mut self) {
        play_tournament_game(&mut self.state, Some(Seat::First));
        self.store.save(&mut self.state);
    }

    fn moves(&self) -> String {
        moves(&self.state)
    }

    fn wins(&self) -> [u32; 2] {
        self.store
            .score(self.state.game())
            .tallies
            .map(|it| it.wins)
    }
}

fn database(home: &TempDir) -> PathBuf {
    home.path().join("xo-duel.db")
}

/// What a kill would leave: the files as they are at this moment.
fn as_after_a_kill(home: &TempDir) -> TempDir {
    let copy = TempDir::new().unwrap();
    for name in ["xo-duel.db-wal", "xo-duel.db"] {
        fs::copy(home.path().join(name), copy.path().join(name)).unwrap();
    }
    copy
}

#[test]
fn a_save_is_in_the_files_when_it_returns() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play(STARTER_WINS);
    assert_eq!(
        (run.store.take_warnings(), run.store.is_failing()),
        (vec![], false)
    );
    let copy = as_after_a_kill(&home);
    let resumed = Run::open(&copy);
    assert_eq!(
        (resumed.moves().as_str(), resumed.wins()),
        (STARTER_WINS, [1, 0])
    );
    assert_eq!(resumed.store.game_ids(GameFilter::default()), [1]);
}

#[test]
fn the_last_move_its_score_its_history_and_its_bracket_are_one_transaction() {
    let home = TempDir::new().unwrap();
    let mut run = Run::in_a_final(&home);
    run.win_tournament_game();
    drop(run);
    let mut run = Run::open(&home);
    run.win_tournament_game();

    let whole = as_after_a_kill(&home);
    let log = fs::read(whole.path().join("xo-duel.db-wal")).unwrap();
    for length in (0..log.len())
        .step_by(4000)
        .chain([log.len() - 1, log.len()])
    {
        let cut = as_after_a_kill(&whole);
        fs::write(cut.path().join("xo-duel.db-wal"), &log[..length]).unwrap();
        let Run { store, state } = Run::open(&cut);
        let games = 1 + u32::from(length == log.len());
        assert_eq!(store.score(state.game()).of(Seat::First).wins, games);
        assert_eq!(store.game_ids(GameFilter::default()).len(), games as usize);
        assert_eq!(state.champion().is_some(), games == 2);
    }
}

#[test]
fn an_analysis_is_kept_unless_it_does_not_fit_its_game() {
    use crate::engine::{Cancel, coach};
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play(STARTER_WINS);
    let id = run.store.id_of(run.state.game()).unwrap();
    let (game, second) = (
        run.state.game().position(),
        std::time::Duration::from_secs(1),
    );
    let mut findings = coach::review(game, None, second, &Cancel::default(), |_| ());
    run.store.keep_analysis(id, &findings);
    assert_eq!(
        run.store.past_game(id).unwrap().findings,
        Some(findings.clone())
    );
    findings.mistakes[0].ply = 99;
    run.store.keep_analysis(id, &findings);
    assert_eq!(run.store.past_game(id).unwrap().findings, None);
}

mod damage;
mod endings;
mod erasure;
mod failures;
mod ledger;
mod neighbours;
mod puzzles;
mod versions;

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

use tempfile::TempDir;

use super::*;
use crate::{
    play::{
        GameSetup, PlayState, PlayerId, Seat,
        tests::{
            STARTER_WINS, moves, play,
            tournaments::{play_tournament_game, with_tournament},
        },
    },
    rules::Variant,
};

const FIRST: PlayerId = PlayerId::ORIGINAL[0];

/// A running copy of the game, without its window.
struct Run {
    store: Store,
    state: PlayState,
    home: PathBuf,
}

impl Run {
    fn open(home: impl AsRef<Path>) -> Self {
        let (store, state) = Store::open(home.as_ref(), &PlayState::default()).unwrap();
        Self {
            store,
            state,
            home: home.as_ref().into(),
        }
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

    /// A new game, which its starter wins.
    fn play_a_game(&mut self) {
        self.state.new_game(GameSetup::default());
        self.play(STARTER_WINS);
    }

    fn add_player(&mut self, name: &str) -> PlayerId {
        let id = self.state.add_player(name).unwrap();
        self.store.save(&mut self.state);
        id
    }

    /// Returns whether saving has resumed.
    fn retry(&mut self) -> bool {
        self.store.retry().map(|state| self.state = state).is_some()
    }

    /// Does what the window does soon after the start.
    fn back_up(&mut self) {
        self.store.touch();
        if self.store.failure.is_none() {
            let copy = finish(self.store.copy_in_steps(async || ()));
            let outcome = copy.and_then(|copy| write_backup(&self.home, copy));
            self.store.finish_backup(outcome);
        }
    }

    fn wins(&mut self) -> [u32; 2] {
        let score = self.store.score(self.state.game()).unwrap();
        score.tallies.map(|tally| tally.wins)
    }

    fn games(&mut self) -> Vec<GameId> {
        self.store.game_ids(GameFilter::default()).unwrap()
    }

    fn names(&self) -> Vec<&str> {
        self.state
            .people()
            .all()
            .map(|(_, player)| player.name.as_str())
            .collect()
    }
}

fn poll<T>(future: Pin<&mut impl Future<Output = T>>) -> Poll<T> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}

fn finish<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(value) = poll(future.as_mut()) {
            return value;
        }
    }
}

fn home_after(moves: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play(moves);
    run.store.close();
    home
}

fn database(home: impl AsRef<Path>) -> PathBuf {
    home.as_ref().join("xo-duel.db")
}

fn alter(home: &TempDir, statement: &str) {
    let connection = rusqlite::Connection::open(database(home)).unwrap();
    connection.execute_batch(statement).unwrap();
}

/// The names of the files in `folder`, in alphabetical order.
fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// The dated backups, oldest first.
fn backups(home: &TempDir) -> Vec<PathBuf> {
    let names = names_in(home).into_iter();
    let dated =
        names.filter(|name| name.starts_with("xo-duel.backup-") && !name.contains("damaged"));
    dated.map(|name| home.path().join(name)).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for name in names_in(from) {
        fs::copy(from.join(&name), to.join(&name)).unwrap();
    }
}

/// What a kill would leave: the files as they are at this moment.
fn as_after_a_kill(home: impl AsRef<Path>) -> TempDir {
    let copy = TempDir::new().unwrap();
    copy_folder(home.as_ref(), copy.path());
    copy
}

#[test]
fn a_clean_exit_leaves_one_file_and_its_backup() {
    let home = home_after(STARTER_WINS);
    assert_eq!((names_in(&home).len(), backups(&home).len()), (2, 1));
    let elsewhere = TempDir::new().unwrap();
    fs::copy(database(&home), database(&elsewhere)).unwrap();
    assert_eq!(Run::open(&elsewhere).wins(), [1, 0]);
}

#[test]
fn each_reset_can_be_undone_whatever_was_reset_after_it() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play(STARTER_WINS);
    let [bo, cy] = ["Bo", "Cy"].map(|name| run.add_player(name));
    run.state.seat(Seat::First, bo, GameSetup::default());
    run.state.seat(Seat::Second, cy, GameSetup::default());
    run.play(STARTER_WINS);
    run.store.reset_scores(FIRST);
    run.store.reset_scores(bo);
    run.play_a_game();
    run.store.reset_scores(bo);

    run.store.restore_scores(FIRST);
    assert_eq!(
        run.store.scores_of(FIRST).unwrap()[0].score.tallies[0].wins,
        1
    );
    for wins in [[0, 0], [0, 1], [1, 1]] {
        assert_eq!(run.wins(), wins);
        assert_eq!(run.store.has_cleared_scores(bo), Ok(wins != [1, 1]));
        run.store.restore_scores(bo);
    }
}

#[test]
fn a_save_is_in_the_files_when_it_returns() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play(STARTER_WINS);
    assert_eq!(
        (run.store.warnings, run.store.failure.as_ref()),
        (vec![], None)
    );
    let copy = as_after_a_kill(&home);
    let mut resumed = Run::open(&copy);
    assert_eq!(
        (resumed.moves().as_str(), resumed.wins()),
        (STARTER_WINS, [1, 0])
    );
    assert_eq!(resumed.games(), [1]);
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
        let mut run = Run::open(&cut);
        let games = 1 + u32::from(length == log.len());
        assert_eq!(run.wins()[0], games);
        assert_eq!(run.games().len(), games as usize);
        assert_eq!(!run.state.champions().is_empty(), games == 2);
    }
}

#[test]
fn an_analysis_is_kept_unless_it_does_not_fit_its_game() {
    use crate::engine::{Cancel, coach};
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    run.play(STARTER_WINS);
    let id = run.store.id_of(run.state.game()).unwrap().unwrap();
    let game = run.state.game().position();
    let second = std::time::Duration::from_secs(1);
    let mut findings = coach::review(game, 0, None, second, &Cancel::default(), |_| ());
    run.store.keep_analysis(id, &findings);
    assert_eq!(
        run.store.past_game(id).unwrap().unwrap().findings,
        Some(findings.clone())
    );
    findings.mistakes[0].ply = 99;
    run.store.keep_analysis(id, &findings);
    assert_eq!(run.store.past_game(id).unwrap().unwrap().findings, None);
}

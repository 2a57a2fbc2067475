//! Damage, newer versions, links, second copies and deleted folders. The end-to-end tests have the
//! full, read-only and failing disks.

use std::{
    os::unix::fs::{PermissionsExt, symlink},
    sync::mpsc,
};

use proptest::prelude::*;
use rusqlite::Connection;

use super::*;

fn home_after(moves: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    Run::open(&home).play(moves);
    home
}

fn alter(home: &TempDir, statement: &str) {
    Connection::open(database(home))
        .unwrap()
        .execute_batch(statement)
        .unwrap();
}

fn cut(home: &TempDir, length: u64) {
    fs::File::options()
        .write(true)
        .open(database(home))
        .unwrap()
        .set_len(length)
        .unwrap();
}

#[test]
fn a_damaged_database_is_kept_and_the_last_good_copy_is_used() {
    let home = home_after("a1 b1");
    let damages: [fn(&TempDir); _] = [
        |home| cut(home, 0),
        |home| cut(home, 5000),
        |home| fs::write(database(home), "no database".repeat(99)).unwrap(),
        |home| alter(home, "UPDATE games_in_hand SET moves = 'b2 b2'"),
        |home| alter(home, "UPDATE games_in_hand SET friend = first"),
        |home| alter(home, "UPDATE board SET is_in_tournament = 1"),
        |home| alter(home, "DROP TABLE fifteen_record"),
    ];
    for (number, damage) in (1..).zip(damages) {
        damage(&home);
        let bytes = fs::read(database(&home)).unwrap();
        let mut run = Run::open(&home);
        let kept_as = home.path().join(format!("xo-duel.damaged-{number}.db"));
        assert_eq!(run.moves(), "a1 b1", "case {number}");
        assert_eq!(fs::read(&kept_as).unwrap(), bytes);
        assert_eq!(
            run.store.take_warnings(),
            [StorageWarning::Damaged {
                kept_as,
                recovered: true
            }]
        );
        drop(run);
        assert_eq!(Run::open(&home).store.take_warnings(), [], "told twice");
    }
}

#[test]
fn with_no_good_copy_both_files_are_kept() {
    let (home, [one, two]) = (
        TempDir::new().unwrap(),
        ["one", "two"].map(|it| it.repeat(99)),
    );
    fs::write(database(&home), &one).unwrap();
    fs::write(home.path().join("xo-duel.backup.db"), &two).unwrap();
    let mut run = Run::open(&home);
    run.play("a1");
    assert!(matches!(
        run.store.take_warnings()[..],
        [StorageWarning::Damaged {
            recovered: false,
            ..
        }]
    ));
    drop(run);
    let kept = ["xo-duel.damaged-1.db", "xo-duel.backup.damaged-1.db"];
    assert_eq!(
        kept.map(|name| fs::read_to_string(home.path().join(name)).unwrap()),
        [one, two]
    );
    assert_eq!(Run::open(&home).moves(), "a1");
}

#[test]
fn damage_that_only_the_keeper_finds_spoils_neither_the_backup_nor_the_game_in_hand() {
    let home = home_after(STARTER_WINS);
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = 'history'";
    let page: u32 = Connection::open(database(&home))
        .unwrap()
        .query_row(query, [], |row| row.get(0))
        .unwrap();
    let mut bytes = fs::read(database(&home)).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xAA);
    fs::write(database(&home), bytes).unwrap();

    let (alarm, alarms) = mpsc::channel();
    let (store, state) = Store::open(home.path(), GameSetup::default(), move || {
        alarm.send(()).unwrap_or_default();
    });
    let mut run = Run { store, state };
    run.state.new_game(GameSetup::default());
    run.play("b2");
    alarms
        .recv_timeout(std::time::Duration::from_secs(40))
        .unwrap();
    run.store.mend();
    assert!(matches!(
        run.store.take_warnings()[..],
        [StorageWarning::Damaged {
            recovered: true,
            ..
        }]
    ));
    drop(run);
    let run = Run::open(&home);
    assert_eq!((run.moves().as_str(), run.wins()), ("b2", [1, 0]));
    assert!(run.store.past_game(1).is_some());
}

#[test]
fn a_newer_versions_data_is_never_written_to() {
    let home = home_after("a1 b1");
    alter(&home, "PRAGMA user_version = 99");
    let files =
        || ["xo-duel.db", "xo-duel.backup.db"].map(|it| fs::read(home.path().join(it)).unwrap());
    let before = files();
    let mut run = Run::open(&home);
    run.play(STARTER_WINS);
    assert_eq!(
        (run.store.take_warnings(), run.store.is_failing()),
        (vec![StorageWarning::Newer], false)
    );
    assert_eq!(run.wins(), [1, 0]);
    run.store.close();
    assert!(files() == before);
}

#[test]
fn a_link_and_the_permissions_are_kept_even_through_damage() {
    let (home, elsewhere) = (home_after("a1"), TempDir::new().unwrap());
    let mode = |path: PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(database(&home)), 0o600);
    fs::rename(database(&home), database(&elsewhere)).unwrap();
    symlink(database(&elsewhere), database(&home)).unwrap();
    fs::set_permissions(database(&elsewhere), fs::Permissions::from_mode(0o640)).unwrap();
    Run::open(&home).play("b1");
    cut(&elsewhere, 5000);
    Run::open(&home).play("c1");
    assert_eq!(Run::open(&elsewhere).moves(), "a1 b1 c1");
    assert!(database(&home).is_symlink());
    assert_eq!(
        [database(&elsewhere), home.path().join("xo-duel.backup.db")].map(mode),
        [0o640; 2]
    );
}

#[test]
fn a_linked_database_that_turns_up_during_play_is_not_overwritten() {
    let (home, drive, unmounted) = (
        TempDir::new().unwrap(),
        TempDir::new().unwrap(),
        home_after("a1 b1"),
    );
    let mount = drive.path().join("mount");
    symlink(mount.join("xo-duel.db"), database(&home)).unwrap();
    let mut run = Run::open(&home);
    run.play("c3");
    assert!(run.store.is_failing());
    symlink(unmounted.path(), mount).unwrap();
    run.store.close();
    assert_eq!(
        [(); 2].map(|()| Run::open(&home)).map(|it| it.moves()),
        ["a1 b1", "c3"]
    );
}

#[test]
fn a_home_with_odd_bytes_in_its_name_is_backed_up_and_opened() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let parent = TempDir::new().unwrap();
    let home = parent.path().join(OsStr::from_bytes(b"50% ?#'\xFF"));
    Run::open(&home).play("a1");
    fs::remove_file(home.join("xo-duel.db")).unwrap();
    assert_eq!(Run::open(&home).moves(), "a1");
}

#[test]
fn two_copies_keep_their_own_data() {
    let home = TempDir::new().unwrap();
    let mut runs = [(); 2].map(|()| Run::open(&home));
    runs[0].play("a1");
    runs[1].play("c3");
    drop(runs);
    let found = [(); 2]
        .map(|()| Run::open(&home))
        .map(|mut run| (run.moves(), run.store.take_warnings()));
    assert_eq!(
        found,
        [
            ("a1".into(), vec![]),
            ("c3".into(), vec![StorageWarning::SecondCopy])
        ]
    );
}

#[test]
fn after_the_folder_is_deleted_neither_of_two_copies_overwrites_the_other() {
    for is_first_quicker in [true, false] {
        let parent = TempDir::new().unwrap();
        let home = parent.path().join("xo-duel");
        let mut first = Run::open(&home);
        first.play("a1 b1 a2 b2");
        fs::remove_dir_all(&home).unwrap();
        if is_first_quicker {
            first.play("a3");
        }
        let mut second = Run::open(&home);
        second.play("c3");
        if !is_first_quicker {
            first.play("a3");
        }
        drop((first, second));
        let mut found = [(); 2]
            .map(|()| Run::open(&home))
            .map(|run| (run.moves(), run.wins()));
        found.sort();
        assert_eq!(
            found,
            [(STARTER_WINS.into(), [1, 0]), ("c3".into(), [0, 0])]
        );
    }
}

#[test]
fn a_tournament_match_won_while_the_file_is_gone_is_kept() {
    let home = TempDir::new().unwrap();
    let mut run = Run::in_a_final(&home);
    run.win_tournament_game();
    fs::remove_file(database(&home)).unwrap();
    run.win_tournament_game();
    run.store.close();

    let reopened = Run::open(&home);
    assert!(reopened.state.champion().is_some());
    assert_eq!(reopened.store.game_ids(GameFilter::default()), [2, 1]);
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn a_mutated_database_is_set_aside_or_can_be_played_and_saved(
        changes in prop::collection::vec((0..20_usize, 0..120_usize, any::<u8>()), 1..6),
    ) {
        let home = super::versions::home_of_version(1);
        let mut bytes = fs::read(database(&home)).unwrap();
        // The rows of a small table lie at the end of its page.
        for (page, from_end, byte) in changes {
            let place = (4096 * (page + 1) - 1 - from_end) % bytes.len();
            bytes[place] = byte;
        }
        fs::write(database(&home), bytes).unwrap();
        let mut run = Run::open(&home);
        run.store.scores_of(FIRST);
        run.store.game_ids(GameFilter::default()).iter().for_each(|&id| drop(run.store.past_game(id)));
        run.state.seat_next_pairing();
        while let Some(cell) = run.state.game().position().legal().first() {
            run.play(&cell.to_string());
        }
        run.store.close();
        prop_assert_eq!(Run::open(&home).moves(), run.moves());
    }
}

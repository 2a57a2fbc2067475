//! Damaged files, and the backups that take their place.

use std::os::unix::fs::{PermissionsExt, symlink};

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rusqlite::Connection;

use super::*;

fn cut(path: &Path, length: u64) {
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_len(length).unwrap();
}

/// Fills the first page of `table` with nonsense.
fn spoil_table(home: &TempDir, table: &str) {
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    let page: u32 = Connection::open(database(home))
        .and_then(|connection| connection.query_row(query, [table], |row| row.get(0)))
        .unwrap();
    let mut bytes = fs::read(database(home)).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xAA);
    fs::write(database(home), bytes).unwrap();
}

/// Gives today's backup another day's name.
fn date_backup(home: &TempDir, date: &str) {
    let todays = backups(home).pop().unwrap();
    fs::rename(
        todays,
        home.path().join(format!("xo-duel.backup-{date}.db")),
    )
    .unwrap();
}

#[test]
fn a_damaged_database_is_kept_and_the_newest_backup_is_used() {
    let home = home_after("a1 b1");
    let damages: [fn(&TempDir); _] = [
        |home| cut(&database(home), 5000),
        |home| fs::write(database(home), "no database".repeat(99)).unwrap(),
        |home| alter(home, "UPDATE games_in_hand SET moves = 'b2 b2'"),
        |home| alter(home, "UPDATE games_in_hand SET friend = first"),
        |home| alter(home, "UPDATE board SET is_in_tournament = 1"),
        |home| alter(home, "DROP TABLE board"),
        |home| alter(home, "PRAGMA user_version = 2"),
        |home| alter(home, "PRAGMA user_version = 0"),
    ];
    for (number, damage) in (1..).zip(damages) {
        damage(&home);
        let bytes = fs::read(database(&home)).unwrap();
        let made_at = fs::metadata(&backups(&home)[0]).unwrap().mtime();
        let run = Run::open(&home);
        let kept = home.path().join(format!("xo-duel.damaged-{number}.db"));
        assert_eq!(run.moves(), "a1 b1", "case {number}");
        assert!(fs::read(&kept).unwrap() == bytes, "case {number}");
        assert_eq!(
            run.store.warnings,
            [
                StorageWarning::Damaged(kept),
                StorageWarning::Restored(made_at)
            ]
        );
        drop(run);
        assert_eq!(Run::open(&home).store.warnings, [], "told twice");
    }
}

#[test]
fn an_empty_or_missing_database_gives_way_to_the_backup() {
    let home = home_after("a1 b1");
    for lose in [|path| fs::write(path, ""), fs::remove_file::<PathBuf>] {
        lose(database(&home)).unwrap();
        let run = Run::open(&home);
        assert_eq!(run.moves(), "a1 b1");
        assert!(matches!(
            run.store.warnings[..],
            [StorageWarning::Restored(_)]
        ));
    }
}

#[test]
fn with_no_good_copy_each_damaged_file_is_kept_and_named() {
    let nonsense = "nonsense".repeat(99);
    for (contents, kept) in [
        ("", &["xo-duel.backup.damaged-1.db"][..]),
        (
            &nonsense,
            &["xo-duel.damaged-1.db", "xo-duel.backup.damaged-1.db"],
        ),
    ] {
        let home = TempDir::new().unwrap();
        fs::write(database(&home), contents).unwrap();
        fs::write(home.path().join("xo-duel.backup.db"), contents).unwrap();
        let mut run = Run::open(&home);
        run.play("a1");
        let kept: Vec<_> = kept.iter().map(|name| home.path().join(name)).collect();
        let mut expected: Vec<_> = kept.iter().cloned().map(StorageWarning::Damaged).collect();
        expected.push(StorageWarning::NoBackup);
        assert_eq!(run.store.warnings, expected);
        run.store.close();
        for path in kept {
            assert_eq!(fs::read_to_string(path).unwrap(), contents);
        }
        assert_eq!(Run::open(&home).moves(), "a1");
    }
}

#[test]
fn the_last_three_days_of_use_each_keep_a_backup_and_a_damaged_one_is_passed_over() {
    let home = TempDir::new().unwrap();
    for (cell, date) in [
        ("a1", "2020-01-31"),
        ("b1", "2020-02-01"),
        ("c1", "2020-11-05"),
    ] {
        let mut run = Run::open(&home);
        run.play(cell);
        run.store.close();
        date_backup(&home, date);
    }
    for _ in 0..2 {
        Run::open(&home).store.close();
    }
    let kept = backups(&home);
    assert_eq!(kept.len(), 3);
    assert!(kept[0].ends_with("xo-duel.backup-2020-02-01.db"));

    for path in [&database(&home), &kept[2], &kept[1]] {
        cut(path, 5000);
    }
    assert_eq!(Run::open(&home).moves(), "a1 b1");
}

#[test]
fn a_backup_from_a_clock_that_ran_ahead_does_not_pass_for_the_newest() {
    let home = home_after("a1");
    date_backup(&home, "2999-01-01");
    let mut run = Run::open(&home);
    run.play("b1");
    run.store.close();
    cut(&database(&home), 5000);
    assert_eq!(Run::open(&home).moves(), "a1 b1");
}

#[test]
fn a_game_that_ends_while_the_backup_is_being_copied_is_in_it() {
    let home = home_after("a1 b1 a2 b2");
    alter(&home, "CREATE TABLE ballast AS SELECT zeroblob(2000000)");
    let mut run = Run::open(&home);
    let pause = async || {
        let mut has_paused = false;
        std::future::poll_fn(move |_| {
            if std::mem::replace(&mut has_paused, true) {
                Poll::Ready(())
            } else {
                Poll::Pending
            }
        })
        .await;
    };
    let mut copying = pin!(run.store.copy_in_steps(pause));
    assert!(poll(copying.as_mut()).is_pending());
    run.play("a3");
    write_backup(home.path(), finish(copying).unwrap()).unwrap();
    drop(run);
    cut(&database(&home), 5000);
    assert_eq!(Run::open(&home).wins(), [1, 0]);
}

#[test]
fn damage_in_the_middle_of_a_tournament_loses_nothing_that_is_on_the_screen() {
    // Saving a game finds the first, and only a backup's check finds the second.
    for table in ["history", "lessons"] {
        let home = TempDir::new().unwrap();
        let mut run = Run::open(&home);
        run.state = with_tournament(4, 1);
        run.win_tournament_game();
        run.store.close();
        spoil_table(&home, table);

        let mut run = Run::open(&home);
        for _ in 0..3 {
            run.win_tournament_game();
        }
        run.back_up();
        assert!(matches!(
            run.store.warnings[..],
            [StorageWarning::Damaged(_), StorageWarning::Restored(_)]
        ));
        drop(run);
        let mut run = Run::open(&home);
        assert_eq!(
            run.state
                .tournament()
                .unwrap()
                .bracket
                .as_ref()
                .unwrap()
                .results
                .len(),
            2
        );
        assert_eq!((run.games().len(), run.wins()), (4, [2, 0]));
    }
}

#[test]
fn after_any_of_200_flipped_bits_that_sqlite_can_detect_a_good_copy_is_left() {
    const GAMES: usize = 150;
    let sound = TempDir::new().unwrap();
    let mut run = Run::open(&sound);
    for _ in 0..GAMES {
        run.play_a_game();
    }
    run.store.close();
    let bytes = fs::read(database(&sound)).unwrap();
    let backup = &backups(&sound)[0];
    let games_in = |path: &Path| {
        let connection = Connection::open(path).ok()?;
        let finding: String = connection
            .query_row("PRAGMA integrity_check", [], |row| row.get(0))
            .ok()?;
        let count = connection.query_row("SELECT count(*) FROM history", [], |row| {
            row.get::<_, u32>(0)
        });
        (finding == "ok").then_some(count.ok()? as usize)
    };

    let mut rng = StdRng::seed_from_u64(1);
    let mut detected = 0;
    while detected < 200 {
        let home = TempDir::new().unwrap();
        let mut flipped = bytes.clone();
        let place = rng.random_range(0..bytes.len());
        flipped[place] ^= 1 << rng.random_range(0..8);
        fs::write(database(&home), flipped).unwrap();
        if games_in(&database(&home)).is_some() {
            continue;
        }
        detected += 1;
        fs::copy(backup, home.path().join(backup.file_name().unwrap())).unwrap();
        let mut run = Run::open(&home);
        run.play_a_game();
        run.back_up();
        run.store.close();
        assert_eq!(games_in(&database(&home)), Some(GAMES + 1), "byte {place}");
        assert!(games_in(&backups(&home)[0]) >= Some(GAMES), "byte {place}");
    }
}

#[test]
fn a_mistake_in_our_own_sql_sets_nothing_aside() {
    let home = home_after("a1");
    let mut run = Run::open(&home);
    let wrong = |connection: &Connection| Ok(connection.execute_batch("DELETE FROM nowhere")?);
    assert!(matches!(
        run.store.read(wrong),
        Err(StorageError::Statement(_))
    ));
    run.store.write(wrong);
    assert!(matches!(
        run.store.failure.as_ref(),
        Some(StorageError::Statement(_))
    ));
    assert_eq!(run.store.warnings, []);
    run.store.close();
    assert_eq!(Run::open(&home).moves(), "a1");
}

#[test]
fn a_row_that_makes_no_sense_is_an_error_and_not_an_empty_answer() {
    let home = home_after(STARTER_WINS);
    alter(&home, "UPDATE scores SET variant = 'chess'");
    let scores = Run::open(&home).store.scores_of(FIRST);
    assert!(matches!(scores, Err(StorageError::Invalid(_))));
}

#[test]
fn the_files_are_private_and_a_link_is_kept_even_through_damage() {
    let home = home_after("a1");
    let elsewhere = TempDir::new().unwrap();
    let mode = |path: PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(database(&home)), 0o600);
    fs::rename(database(&home), database(&elsewhere)).unwrap();
    symlink(database(&elsewhere), database(&home)).unwrap();
    let mut run = Run::open(&home);
    run.play("b1");
    run.store.close();
    cut(&database(&elsewhere), 5000);
    Run::open(&home).play("c1");
    assert_eq!(Run::open(&elsewhere).moves(), "a1 b1 c1");
    assert!(database(&home).is_symlink());
    assert_eq!(
        [database(&elsewhere), backups(&home).remove(0)].map(mode),
        [0o600; 2]
    );
}

#[test]
fn a_home_with_odd_bytes_in_its_name_is_backed_up_and_opened() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let parent = TempDir::new().unwrap();
    let home = parent.path().join(OsStr::from_bytes(b"50% ?#'\xFF"));
    let mut run = Run::open(&home);
    run.play("a1");
    run.store.close();
    fs::remove_file(database(&home)).unwrap();
    assert_eq!(Run::open(&home).moves(), "a1");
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
        run.store.scores_of(FIRST).ok();
        for id in run.games() {
            run.store.past_game(id).ok();
        }
        crate::play::tests::tournaments::seat_first_pair(&mut run.state);
        while let Some(cell) = run.state.game().position().legal().first() {
            run.play(&cell.to_string());
        }
        run.store.close();
        prop_assert_eq!(Run::open(&home).moves(), moves(&run.state));
    }
}

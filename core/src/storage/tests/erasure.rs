//! A deleted class leaves no name in any file.

use super::*;
use crate::play::tests::classes::enrol;

const CLASSES: [(&str, &str); 2] = [
    (
        "ป.4/1",
        include_str!("../../../../tests/fixtures/class-lists/thai-4-1.tsv"),
    ),
    (
        "4-А",
        include_str!("../../../../tests/fixtures/class-lists/ukrainian-4a.csv"),
    ),
];

/// The files in `home` that hold one of `words`.
fn files_with(home: &TempDir, words: &[String]) -> Vec<String> {
    let holds_one = |name: &String| {
        let bytes = fs::read(home.path().join(name)).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        words.iter().any(|word| text.contains(word))
    };
    names_in(home).into_iter().filter(holds_one).collect()
}

/// A run that has just deleted the first class, and every name that this has ever had. The class is
/// in an older backup and in a file set aside, and one of its players has played the other class.
fn after_deletion(home: &TempDir) -> (Run, Vec<String>) {
    let setup = GameSetup::default();
    let mut run = Run::open(home);
    let [deleted, kept] = CLASSES.map(|(class, list)| enrol(&mut run.state, list, class));
    let players = deleted
        .iter()
        .map(|&id| run.state.people().get(id).unwrap());
    let mut names: Vec<_> = players
        .flat_map(|player| [player.name.clone(), player.full_name.clone()])
        .collect();
    names.extend([CLASSES[0].0, "ชื่อใหม่"].map(String::from));
    for pair in [
        [deleted[0], kept[0]],
        [kept[1], kept[0]],
        [deleted[0], deleted[1]],
    ] {
        run.state.seat(Seat::First, pair[0], setup);
        run.state.seat(Seat::Second, pair[1], setup);
        run.play_a_game();
    }
    run.state.rename(deleted[2], "ชื่อใหม่").unwrap();
    run.state.remove_player(deleted[3], setup).unwrap();
    run.store.save(&mut run.state);
    run.back_up();
    for copy in [
        "xo-duel.backup-2026-01-01.db",
        "xo-duel.backup.db",
        "xo-duel.damaged-1.db",
    ] {
        fs::copy(backups(home).pop().unwrap(), home.path().join(copy)).unwrap();
    }
    assert_eq!(files_with(home, &names).len(), 5);

    let class = run.state.people().find_class(CLASSES[0].0).unwrap();
    run.state.delete_class(class, setup);
    run.store.save(&mut run.state);
    (run, names)
}

#[track_caller]
fn expect_only_the_other_class(home: &TempDir, names: &[String]) {
    assert_eq!(files_with(home, names), [""; 0]);
    let backup = TempDir::new().unwrap();
    fs::copy(&backups(home)[0], database(&backup)).unwrap();
    for copy in [as_after_a_kill(home), backup] {
        let mut run = Run::open(&copy);
        let people = run.state.people();
        let members = people.members(people.find_class(CLASSES[1].0));
        assert_eq!((people.present().count(), members.len()), (47, 45));
        assert_eq!(run.store.scores_of(members[0]).unwrap().len(), 1);
        assert_eq!(run.games().len(), 1);
    }
}

#[test]
fn the_next_backup_leaves_no_name_and_later_ones_keep_their_days() {
    let home = TempDir::new().unwrap();
    let (mut run, names) = after_deletion(&home);
    run.back_up();
    assert_eq!(run.store.failure, None);
    expect_only_the_other_class(&home, &names);

    fs::rename(
        &backups(&home)[0],
        home.path().join("xo-duel.backup-2026-01-02.db"),
    )
    .unwrap();
    run.store.close();
    assert_eq!(backups(&home).len(), 2);
}

#[test]
fn after_a_kill_the_next_run_finishes_the_erasure() {
    let home = TempDir::new().unwrap();
    let (_run, names) = after_deletion(&home);
    let killed = as_after_a_kill(&home);
    Run::open(&killed).store.close();
    expect_only_the_other_class(&killed, &names);
}

#[test]
fn a_backup_that_has_to_stand_in_does_not_bring_the_class_back() {
    let home = TempDir::new().unwrap();
    let (run, names) = after_deletion(&home);
    fs::write(database(&home), "nonsense".repeat(999)).unwrap();
    run.store.close();
    expect_only_the_other_class(&home, &names);
}

#[test]
fn only_the_names_of_a_list_are_stored() {
    let home = TempDir::new().unwrap();
    let mut run = Run::open(&home);
    enrol(
        &mut run.state,
        "10231;Anna Berg;anna@example.org;Monza\n10232;Tom Dale;tom@example.org;Como",
        "4B",
    );
    run.store.save(&mut run.state);
    run.store.close();
    assert_eq!(files_with(&home, &["Anna Berg".into()]).len(), 2);
    assert_eq!(
        files_with(&home, &["10231", "example", "Monza"].map(String::from)),
        [""; 0]
    );
}

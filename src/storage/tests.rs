use std::{collections::BTreeMap, fs};

use proptest::{prelude::*, sample::select};
use tempfile::TempDir;

use super::{format::*, *};
use crate::{
    play::{
        Match, Opponent, Player, Terms, Verdict,
        tests::{STARTER_WINS, play},
    },
    rules::{Cell, Game, Level, Mark},
};

const VERSION_1: &str = include_str!("../../tests/fixtures/match-1.json");

fn after(moves: &str) -> Match {
    let mut duel = Match::default();
    play(&mut duel, moves);
    duel.run_clock(false);
    duel
}

fn open(home: &TempDir) -> (Store<Match>, Option<Match>) {
    Store::open(&Folder::claim(home.path()))
}

#[test]
fn version_1_opens_whole() {
    let duel: Match = decode(VERSION_1.as_bytes()).unwrap();
    assert_eq!(duel.game(), Game::Classic);
    assert_eq!(duel.opponent(), Opponent::Computer(Level::Master));
    assert_eq!(duel.round().position().mark(Cell::new(1, 1)), Some(Mark::O));
    assert_eq!(duel.round().clock().seconds(), 12);
    assert_eq!(duel.score().tallies.map(|tally| tally.wins), [3, 2]);
    let json = |bytes| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    assert_eq!(json(&encode(&duel).unwrap()), json(VERSION_1.as_bytes()));
}

#[test]
fn a_file_saved_by_a_windows_editor_opens() {
    let edited = format!("\u{FEFF}{}", VERSION_1.replace('\n', "\r\n"));
    let [edited, plain] =
        [&edited, VERSION_1].map(|text| decode::<Match>(text.as_bytes()).unwrap());
    assert_eq!(edited, plain);
}

#[test]
fn a_save_is_in_the_file_when_it_returns() {
    let home = TempDir::new().unwrap();
    let (mut store, nothing) = open(&home);
    assert_eq!((nothing, store.take_trouble()), (None, None));
    let duel = after(STARTER_WINS);
    store.save(&duel);
    let bytes = fs::read(home.path().join("match.json")).unwrap();
    assert_eq!(decode::<Match>(&bytes).unwrap(), duel);
}

#[test]
fn a_damaged_file_is_kept_and_the_last_good_copy_is_used() {
    let home = TempDir::new().unwrap();
    let good = after("a1 b1");
    open(&home).0.save(&good);
    let deep = format!(r#"{{"version": 1, "tables": {}"#, "[".repeat(500_000));
    let damaged: [Vec<u8>; _] = [
        Vec::new(),
        VERSION_1[..VERSION_1.len() / 2].into(),
        [VERSION_1.as_bytes(), b"\xFF"].concat(),
        VERSION_1.replace("b2 a1", "b2 b2").into(),
        VERSION_1.replace("c1 a3", "b1 a3 b3").into(),
        (VERSION_1.to_owned() + &" ".repeat(MAX_BYTES)).into(),
        deep.into(),
    ];
    for (number, bytes) in (1..).zip(damaged) {
        fs::write(home.path().join("match.json"), &bytes).unwrap();
        let (mut store, loaded) = open(&home);
        assert_eq!(loaded.as_ref(), Some(&good), "case {number}");
        let kept_as = home.path().join(format!("match.damaged-{number}.json"));
        assert_eq!(fs::read(&kept_as).unwrap(), bytes);
        let recovered = true;
        assert_eq!(
            store.take_trouble(),
            Some(Trouble::Damaged { kept_as, recovered })
        );
        assert_eq!(open(&home).0.take_trouble(), None, "told twice");
    }
}

#[test]
fn with_no_good_copy_both_files_are_kept() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("match.json"), "one").unwrap();
    fs::write(home.path().join("match.backup.json"), "two").unwrap();
    let (mut store, loaded) = open(&home);
    store.save(&after("a1"));
    assert_eq!(loaded, None);
    let trouble = store.take_trouble();
    assert!(matches!(
        trouble,
        Some(Trouble::Damaged {
            recovered: false,
            ..
        })
    ));
    let kept = ["match.damaged-1.json", "match.backup.damaged-1.json"];
    assert_eq!(
        kept.map(|name| fs::read(home.path().join(name)).unwrap()),
        [b"one", b"two"]
    );
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let home = TempDir::new().unwrap();
    let (path, newer) = (
        home.path().join("match.json"),
        r#"{"version": 2, "game": 7}"#,
    );
    fs::write(&path, newer).unwrap();
    let (mut store, loaded) = open(&home);
    assert_eq!((loaded, store.take_trouble()), (None, Some(Trouble::Newer)));
    store.save(&after("a1"));
    assert_eq!(store.take_trouble(), None);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_full_disk_is_reported_once_and_spoils_nothing() {
    let home = TempDir::new().unwrap();
    let (before, later) = (after("a1"), after("a1 b1 c1"));
    open(&home).0.save(&before);
    let draft = home.path().join("match.draft");
    std::os::unix::fs::symlink("/dev/full", &draft).unwrap();
    let (mut store, _) = open(&home);
    for expected in [Some(Trouble::CannotSave), None] {
        store.save(&after("a1 b1"));
        assert_eq!(store.take_trouble(), expected);
    }
    assert_eq!(open(&home).1, Some(before));
    fs::remove_file(draft).unwrap();
    store.save(&later);
    assert_eq!(open(&home).1, Some(later));
}

#[test]
fn two_copies_keep_their_own_data() {
    let home = TempDir::new().unwrap();
    let duels = [after("a1"), after("c3")];
    let folders = [(); 2].map(|()| Folder::claim(home.path()));
    for (folder, duel) in folders.iter().zip(&duels) {
        Store::open(folder).0.save(duel);
    }
    let loaded = folders.each_ref().map(Store::<Match>::open);
    let loaded = loaded.map(|(mut store, duel)| (duel.unwrap(), store.take_trouble()));
    let [first, second] = duels;
    assert_eq!(loaded, [(first, None), (second, Some(Trouble::SecondCopy))]);
}

#[derive(Clone, Debug)]
enum Action {
    Play(prop::sample::Index),
    Undo,
    Redo,
    NewGame(Option<Opponent>, Mark),
    BringBack,
    Switch(Game),
    ResetAndRestore,
    SaveAndLoad,
}

fn action() -> impl Strategy<Value = Action> {
    let opponent = prop::option::weighted(0.3, select(&Opponent::ALL));
    prop_oneof![
        40 => any::<prop::sample::Index>().prop_map(Action::Play),
        3 => Just(Action::Undo),
        3 => Just(Action::Redo),
        3 => (opponent, select(&Mark::ALL)).prop_map(|(who, mark)| Action::NewGame(who, mark)),
        1 => Just(Action::BringBack),
        1 => select(&Game::ALL).prop_map(Action::Switch),
        1 => Just(Action::ResetAndRestore),
        2 => Just(Action::SaveAndLoad),
    ]
}

/// The first player's wins, the opponent's wins and the draws.
type Counts = BTreeMap<(Game, Opponent), [u32; 3]>;

fn apply(action: &Action, duel: &mut Match, finished: &mut Counts) {
    match *action {
        Action::Play(choice) if !duel.round().position().is_over() => {
            play(
                duel,
                &choice.get(&duel.round().position().legal()).to_string(),
            );
            let column = match duel.round().verdict() {
                None => return,
                Some(Verdict::Won(Player::First)) => 0,
                Some(Verdict::Won(Player::Second)) => 1,
                Some(Verdict::Drawn) => 2,
            };
            finished.entry((duel.game(), duel.opponent())).or_default()[column] += 1;
        }
        Action::Play(_) => assert!(duel.play_for_person(Cell::new(0, 0)).is_err()),
        Action::Undo => duel.undo(),
        Action::Redo => duel.redo(),
        Action::NewGame(opponent, mark) => {
            let terms = Terms {
                mark,
                ..Terms::default()
            };
            duel.new_game(opponent.unwrap_or(duel.opponent()), terms);
        }
        Action::BringBack => duel.bring_back(),
        Action::Switch(game) => duel.switch_to(game, Terms::default()),
        Action::ResetAndRestore => {
            duel.reset_scores(|opponent| opponent == Opponent::Human);
            duel.restore_scores();
        }
        Action::SaveAndLoad => {
            duel.run_clock(false);
            let loaded: Match = decode(&encode(duel).unwrap()).unwrap();
            assert_eq!(&loaded, duel);
            *duel = loaded;
        }
    }
}

/// Splices for the sample file, as a place, a length to cut, and bytes to put there.
fn mutations() -> impl Strategy<Value = Vec<(usize, usize, Vec<u8>)>> {
    let words = [
        "a1",
        "b2 ",
        " o15",
        "z99",
        "five",
        "null",
        "4294967295",
        "18446744073709551615",
        "-1",
        "[",
        "\"",
        "9",
    ];
    let bytes = prop_oneof![
        select(words.to_vec()).prop_map(Vec::from),
        prop::collection::vec(any::<u8>(), 0..3),
    ];
    prop::collection::vec((0..VERSION_1.len(), 0..4_usize, bytes), 1..4)
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn counters_equal_the_games_finished_and_a_load_equals_the_save(
        actions in prop::collection::vec(action(), 0..400),
    ) {
        let (mut duel, mut finished) = (Match::default(), Counts::new());
        for action in &actions {
            apply(action, &mut duel, &mut finished);
            let counted = duel.scores().iter().map(|(key, score)| {
                (key, [score.tallies[0].wins, score.tallies[1].wins, score.draws])
            });
            prop_assert_eq!(&counted.collect::<Counts>(), &finished);
        }
    }

    #[test]
    fn a_mutated_file_is_refused_or_can_be_played_and_saved(
        mutations in mutations(),
        actions in prop::collection::vec(action(), 0..20),
    ) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        for (place, cut, added) in mutations {
            bytes.splice(place.min(bytes.len())..(place + cut).min(bytes.len()), added);
        }
        if let Ok(mut duel) = decode::<Match>(&bytes) {
            for action in actions.iter().chain([&Action::SaveAndLoad]) {
                apply(action, &mut duel, &mut Counts::new());
            }
        }
    }
}

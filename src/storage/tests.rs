use std::{collections::BTreeMap, fs};

use proptest::{prelude::*, sample::select};
use tempfile::TempDir;

use super::{format::*, *};
use crate::{
    play::{
        GameSetup, Opponent, PlayState, Seat, Verdict,
        tests::{STARTER_WINS, play},
    },
    rules::{Cell, Level, Mark, Variant},
};

const VERSION_1: &str = include_str!("../../tests/fixtures/match-1.json");

fn after(moves: &str) -> PlayState {
    let mut state = PlayState::default();
    play(&mut state, moves);
    state.run_clock(false);
    state
}

fn open(home: &TempDir) -> (Store<PlayState>, Option<PlayState>) {
    Store::open(&Folder::claim(home.path()))
}

#[test]
fn version_1_opens_whole() {
    let state: PlayState = decode(VERSION_1.as_bytes()).unwrap();
    assert_eq!(state.variant(), Variant::Classic);
    assert_eq!(state.opponent(), Opponent::Computer(Level::Master));
    assert_eq!(state.game().position().mark(Cell::new(1, 1)), Some(Mark::O));
    assert_eq!(state.game().clock().seconds(), 12);
    assert_eq!(state.score().tallies.map(|tally| tally.wins), [3, 2]);
    let json = |bytes| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    assert_eq!(json(&encode(&state).unwrap()), json(VERSION_1.as_bytes()));
}

#[test]
fn a_file_saved_by_a_windows_editor_opens() {
    let edited = format!("\u{FEFF}{}", VERSION_1.replace('\n', "\r\n"));
    let [edited, plain] =
        [&edited, VERSION_1].map(|text| decode::<PlayState>(text.as_bytes()).unwrap());
    assert_eq!(edited, plain);
}

#[test]
fn a_save_is_in_the_file_when_it_returns() {
    let home = TempDir::new().unwrap();
    let (mut store, nothing) = open(&home);
    assert_eq!((nothing, store.take_warning()), (None, None));
    let state = after(STARTER_WINS);
    store.save(&state);
    let bytes = fs::read(home.path().join("match.json")).unwrap();
    assert_eq!(decode::<PlayState>(&bytes).unwrap(), state);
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
            store.take_warning(),
            Some(StorageWarning::Damaged { kept_as, recovered })
        );
        assert_eq!(open(&home).0.take_warning(), None, "told twice");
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
    let warning = store.take_warning();
    assert!(matches!(
        warning,
        Some(StorageWarning::Damaged {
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
    assert_eq!(
        (loaded, store.take_warning()),
        (None, Some(StorageWarning::Newer))
    );
    store.save(&after("a1"));
    assert_eq!(store.take_warning(), None);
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
    for expected in [Some(StorageWarning::CannotSave), None] {
        store.save(&after("a1 b1"));
        assert_eq!(store.take_warning(), expected);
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
    for (folder, state) in folders.iter().zip(&duels) {
        Store::open(folder).0.save(state);
    }
    let loaded = folders.each_ref().map(Store::<PlayState>::open);
    let loaded = loaded.map(|(mut store, state)| (state.unwrap(), store.take_warning()));
    let [first, second] = duels;
    assert_eq!(
        loaded,
        [(first, None), (second, Some(StorageWarning::SecondCopy))]
    );
}

#[derive(Clone, Debug)]
enum Action {
    Play(prop::sample::Index),
    Undo,
    Redo,
    NewGame(Option<Opponent>, Mark),
    BringBack,
    Switch(Variant),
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
        1 => select(&Variant::ALL).prop_map(Action::Switch),
        1 => Just(Action::ResetAndRestore),
        2 => Just(Action::SaveAndLoad),
    ]
}

/// The first player's wins, the opponent's wins and the draws.
type Counts = BTreeMap<(Variant, Opponent), [u32; 3]>;

fn apply(action: &Action, state: &mut PlayState, finished: &mut Counts) {
    match *action {
        Action::Play(choice) if !state.game().position().is_over() => {
            play(
                state,
                &choice.get(&state.game().position().legal()).to_string(),
            );
            let column = match state.game().verdict() {
                None => return,
                Some(Verdict::Won(Seat::First)) => 0,
                Some(Verdict::Won(Seat::Second)) => 1,
                Some(Verdict::Drawn) => 2,
            };
            finished
                .entry((state.variant(), state.opponent()))
                .or_default()[column] += 1;
        }
        Action::Play(_) => assert!(state.play_for_person(Cell::new(0, 0)).is_err()),
        Action::Undo => state.undo(),
        Action::Redo => state.redo(),
        Action::NewGame(opponent, mark) => {
            let setup = GameSetup {
                mark,
                ..GameSetup::default()
            };
            state.new_game(opponent.unwrap_or(state.opponent()), setup);
        }
        Action::BringBack => state.bring_back(),
        Action::Switch(variant) => state.switch_to(variant, GameSetup::default()),
        Action::ResetAndRestore => {
            state.reset_scores(|opponent| opponent == Opponent::Human);
            state.restore_scores();
        }
        Action::SaveAndLoad => {
            state.run_clock(false);
            let loaded: PlayState = decode(&encode(state).unwrap()).unwrap();
            assert_eq!(&loaded, state);
            *state = loaded;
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
        let (mut state, mut finished) = (PlayState::default(), Counts::new());
        for action in &actions {
            apply(action, &mut state, &mut finished);
            let counted = state.scores().iter().map(|(key, score)| {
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
        if let Ok(mut state) = decode::<PlayState>(&bytes) {
            for action in actions.iter().chain([&Action::SaveAndLoad]) {
                apply(action, &mut state, &mut Counts::new());
            }
        }
    }
}

//! Whatever a release has stored opens whole.

use proptest::{prelude::*, sample::select};

use super::*;
use crate::{
    fifteen::Best,
    learn::{Lesson, Progress, Training},
    play::{
        ClassId, Computer, Contender, Face, Game, Listing, Offer, Opponent, Pair, People, Presence,
        Score, Tournament, TournamentId,
    },
    random,
    rules::{Cell, EarlyEnd, GameNotes, Mark, Strength},
};

const MATCH: &str = include_str!("../../../../tests/fixtures/match-1.json");
const FIFTEEN: &str = include_str!("../../../../tests/fixtures/fifteen-1.json");
const FILES: [(&str, &str); 3] = [
    ("match.json", MATCH),
    (
        "practice.json",
        include_str!("../../../../tests/fixtures/practice-1.json"),
    ),
    ("fifteen.json", FIFTEEN),
];

/// What the third stage of Practice, with seven puzzles solved, has become.
const CARRIED_OVER: [(Lesson, u8, u8); 3] = [
    (Lesson::ThreeInARow, 3, 6),
    (Lesson::Fork, 3, 6),
    (Lesson::WinIn3, 2, 5),
];

/// The first player's stars and problems done.
fn lessons(store: &mut Store) -> Vec<(Lesson, u8, u8)> {
    let begun = store.lessons(FIRST).unwrap().into_iter();
    begun
        .map(|(lesson, progress)| (lesson, progress.stars, progress.done))
        .collect()
}

fn put_first_release(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for (name, text) in FILES {
        fs::write(folder.join(name), text).unwrap();
    }
}

fn first_releases_home() -> TempDir {
    let home = TempDir::new().unwrap();
    put_first_release(home.path());
    home
}

pub fn home_of_version(version: usize) -> TempDir {
    let home = TempDir::new().unwrap();
    let sample = format!("../tests/fixtures/database-{version}.sql");
    let connection = rusqlite::Connection::open(database(&home)).unwrap();
    connection
        .execute_batch(&format!(
            "PRAGMA synchronous = off; {}",
            fs::read_to_string(sample).unwrap()
        ))
        .unwrap();
    home
}

/// Everything in the store, written as the first release's `match.json`.
fn as_first_release(run: &mut Run) -> serde_json::Value {
    use serde_json::{Map, json};
    let game = |game: &Game| {
        assert_eq!(game.lineup().people, PlayerId::ORIGINAL);
        json!({
            "opponent": game.lineup().opponent.into_str(), "mark": game.seating().mark.into_str(),
            "starter": game.seating().starter.into_str(), "first_move": game.seating().first_move.into_str(),
            "moves": Cell::join(game.position().moves(), " "), "undone": Cell::join(game.undone(), " "),
            "assisted": game.help().is_assisted, "milliseconds": game.clock().milliseconds(),
        })
    };
    let line = |ScoreLine {
                    variant,
                    contenders,
                    score: Score { tallies, draws, .. },
                }| {
        let opponent = match contenders[1] {
            Contender::Computer(computer) => Opponent::Computer(computer),
            Contender::Person(_) => Opponent::Human,
        };
        json!({
            "game": variant.into_str(), "opponent": opponent.into_str(), "wins": tallies.map(|tally| tally.wins), "draws": draws,
            "streak": tallies.map(|tally| tally.streak), "longest_streak": tallies.map(|tally| tally.longest_streak),
        })
    };
    let mut scores = run.store.scores_of(FIRST).unwrap();
    scores.sort_by_key(|line| (line.variant, line.contenders));
    run.store.restore_scores(FIRST);
    let cleared = run
        .store
        .scores_of(FIRST)
        .unwrap()
        .into_iter()
        .filter(|line| !scores.contains(line));
    let slots = run.state.parts().free_slots();
    let tables: Map<_, _> = slots
        .map(|slot| {
            (
                slot.variant.to_string(),
                json!({"round": game(&slot.game), "abandoned": slot.abandoned.as_ref().map(game)}),
            )
        })
        .collect();
    json!({
        "version": 1, "game": run.state.slot().variant.into_str(), "tables": tables,
        "cleared_scores": cleared.map(line).collect::<Vec<_>>(), "scores": scores.into_iter().map(line).collect::<Vec<_>>(),
    })
}

#[track_caller]
fn expect_whole(run: &mut Run) {
    assert_eq!(
        as_first_release(run),
        serde_json::from_str::<serde_json::Value>(MATCH).unwrap()
    );
    assert_eq!(lessons(&mut run.store), CARRIED_OVER);
    let fifteen = run.store.fifteen().unwrap().unwrap();
    assert_eq!(
        (
            fifteen.attempt.tiles().gap(),
            fifteen.attempt.clock().seconds()
        ),
        (Cell::new(0, 2), 42)
    );
    assert_eq!(
        (fifteen.abandoned, fifteen.best),
        (
            None,
            Some(Best {
                seconds: 30,
                moves: 95
            })
        )
    );
}

#[test]
fn the_first_releases_files_come_across_whole_and_stay_as_they_were() {
    let home = first_releases_home();
    assert_eq!(Run::open(&home).store.warnings, []);
    let mut run = Run::open(&home);
    assert!(run.store.score(run.state.game()).unwrap().has_star);
    expect_whole(&mut run);
    for (name, text) in FILES {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_home_that_the_first_release_wrote_in_play_opens_whole() {
    let home = TempDir::new().unwrap();
    let written = Path::new("../tests/fixtures/home-1");
    for name in ["match.json", "practice.json", "fifteen.json"] {
        fs::copy(written.join(name), home.path().join(name)).unwrap();
    }
    let json = |name| {
        serde_json::from_slice::<serde_json::Value>(&fs::read(written.join(name)).unwrap()).unwrap()
    };
    drop(Run::open(&home));
    let mut run = Run::open(&home);
    assert_eq!(as_first_release(&mut run), json("match.json"));
    assert_eq!(lessons(&mut run.store), [(Lesson::ThreeInARow, 1, 1)]);
    assert_eq!(
        Cell::join(run.store.fifteen().unwrap().unwrap().attempt.moves(), " "),
        json("fifteen.json")["moves"]
    );
}

#[test]
fn a_lesson_that_is_played_takes_the_place_of_what_was_carried_over_for_it() {
    let home = first_releases_home();
    let progress = Progress {
        stars: 3,
        done: 1,
        points: 2,
        is_helped: false,
    };
    Run::open(&home)
        .store
        .save_lesson(FIRST, Lesson::WinIn3, progress);
    assert_eq!(
        lessons(&mut Run::open(&home).store)[1..],
        [CARRIED_OVER[1], (Lesson::WinIn3, 3, 1)]
    );
}

#[test]
fn they_come_across_only_once() {
    let home = first_releases_home();
    Run::open(&home).play("c1 c3 a3");
    assert_eq!(Run::open(&home).wins(), [4, 2]);
}

#[test]
fn a_kill_at_any_point_of_the_move_leaves_it_to_be_done_again() {
    let done = first_releases_home();
    let running = Run::open(&done);
    let whole = as_after_a_kill(&done);
    drop(running);
    let log = fs::read(whole.path().join("xo-duel.db-wal")).unwrap();
    for length in (0..log.len()).step_by(5000).chain([log.len()]) {
        let home = as_after_a_kill(&whole);
        put_first_release(home.path());
        fs::write(home.path().join("xo-duel.db-wal"), &log[..length]).unwrap();
        let mut run = Run::open(&home);
        assert_eq!(run.store.warnings, []);
        expect_whole(&mut run);
    }
}

#[test]
fn a_home_that_release_0_2_wrote_in_play_opens_whole_even_after_a_kill() {
    for (sample, moves, wins, games) in [("home-3", "b2", 1, 3), ("home-3-killed", "c3", 2, 4)] {
        let home = as_after_a_kill(Path::new("../tests/fixtures").join(sample));
        let mut run = Run::open(&home);
        assert_eq!(run.store.warnings, []);
        assert_eq!(run.names(), ["น้ำผึ้ง", "Lee"]);
        assert_eq!(
            (run.moves().as_str(), run.wins(), run.games().len()),
            (moves, [wins, 0], games)
        );
        run.store.restore_scores(FIRST);
        assert_eq!(run.wins(), [wins + 1, 1]);
    }
}

#[test]
fn the_backup_of_release_0_2_stands_in_for_its_database() {
    let home = as_after_a_kill("../tests/fixtures/home-3");
    fs::write(database(&home), "nonsense".repeat(99)).unwrap();
    assert_eq!(Run::open(&home).games().len(), 3);
}

#[test]
fn files_saved_by_a_windows_editor_come_across() {
    let home = first_releases_home();
    fs::write(
        home.path().join("match.json"),
        format!("\u{FEFF}{}", MATCH.replace('\n', "\r\n")),
    )
    .unwrap();
    expect_whole(&mut Run::open(&home));
}

#[test]
fn a_damaged_file_gives_way_to_its_backup_and_stays() {
    let deep = format!(r#"{{"version": 1, "tables": {}"#, "[".repeat(500_000));
    let damaged: [(_, Vec<u8>); _] = [
        ("match", Vec::new()),
        ("match", MATCH[..MATCH.len() / 2].into()),
        ("match", [MATCH.as_bytes(), b"\xFF"].concat()),
        ("match", MATCH.replace("b2 a1", "b2 b2").into()),
        ("match", MATCH.replace("c1 a3", "b1 a3 b3").into()),
        (
            "match",
            (MATCH.to_owned() + &" ".repeat(json::MAX_BYTES)).into(),
        ),
        ("match", deep.into()),
        ("fifteen", FIFTEEN.replace("a3", "c1").into()),
        ("fifteen", FIFTEEN.replace("1, 2", "2, 1").into()),
    ];
    for (name, bytes) in damaged {
        let home = first_releases_home();
        let kept_as = home.path().join(format!("{name}.json"));
        fs::rename(&kept_as, kept_as.with_extension("backup.json")).unwrap();
        fs::write(&kept_as, &bytes).unwrap();
        let mut run = Run::open(&home);
        assert_eq!(fs::read(&kept_as).unwrap(), bytes);
        let made_at = kept_as
            .with_extension("backup.json")
            .metadata()
            .unwrap()
            .mtime();
        assert_eq!(
            run.store.warnings,
            [
                StorageWarning::Damaged(kept_as),
                StorageWarning::Restored(made_at)
            ]
        );
        expect_whole(&mut run);
    }
}

fn expect_class(people: &People) {
    let class = people.find_class("ป.4/1");
    assert_eq!(people.members(class), [7, 6].map(PlayerId));
    let listed = people.get(PlayerId(6)).unwrap();
    let listing = Listing {
        name: "ชยพล เจริญสุก".into(),
        class,
    };
    assert_eq!(
        (listed.full_name(), listed.listing.as_ref()),
        ("ชยพล เจริญสุข", Some(&listing))
    );
    assert_eq!(people.get(PlayerId(8)).unwrap().presence, Presence::Erased);
}

fn expect_rounds(tournament: &Tournament) {
    let points: Vec<_> = tournament
        .standings()
        .iter()
        .map(|standing| (standing.player.0, standing.half_points))
        .collect();
    assert_eq!(points, [(6, 2), (3, 2), (7, 1), (4, 1), (8, 0)]);
    assert_eq!(
        (tournament.class, tournament.is_here(PlayerId(8))),
        (Some(ClassId(1)), false)
    );
    let rounds = tournament.rounds.as_ref().unwrap();
    assert_eq!(
        (
            rounds.plan.rounds,
            rounds.plan.minutes,
            rounds.plan.finalists
        ),
        (3, 5, 1)
    );
    assert!(
        rounds.played[0].tables[0].is_forfeit
            && tournament.play_off()[0].loser() == Some(PlayerId(3))
    );
    assert_eq!(tournament.champion(), Some(PlayerId(6)));
}

/// Release 0.2 paired its entrants in their order with the byes spread evenly, and kept its results in
/// the order of play. This gives the winner and the loser of each of those results.
fn beaten_in_release_0_2(count: u32, winners: &[Seat]) -> Vec<Pair> {
    let groups = count.next_power_of_two() / 2;
    let members = |group: u32| {
        (group * count / groups..(group + 1) * count / groups).map(|index| PlayerId(100 + index))
    };
    let mut round: Vec<Vec<_>> = (0..groups).map(|group| members(group).collect()).collect();
    let mut winners = winners.iter();
    let mut beaten = Vec::new();
    loop {
        let mut through = Vec::new();
        for group in &round {
            if let [first, second] = group[..] {
                let Some(&seat) = winners.next() else {
                    return beaten;
                };
                beaten.push(if seat == Seat::First {
                    [first, second]
                } else {
                    [second, first]
                });
                through.push(group[seat as usize]);
            } else {
                through.push(group[0]);
            }
        }
        if through.len() == 1 {
            return beaten;
        }
        round = through.chunks(2).map(<[_]>::to_vec).collect();
    }
}

#[test]
fn a_knock_out_of_release_0_2_carries_over_at_every_size_and_stage() {
    let home = home_of_version(3);
    let mut statements = vec!["BEGIN; DELETE FROM games_in_hand WHERE slot = 'crown'; UPDATE board SET is_in_tournament = 0".to_owned()];
    statements.extend(
        (100..164)
            .map(|id| format!("INSERT INTO players VALUES ({id}, 'Child', 'fox', 0, NULL, 0)")),
    );
    let mut expected = Vec::new();
    for count in 2..=64_u32 {
        for played in [0, count / 4, count / 2, count - 1] {
            let id = 3 + expected.len();
            let winners: Vec<_> = (0..played)
                .map(|number| Seat::ALL[(number * count % 3 % 2) as usize])
                .collect();
            statements.push(format!(
                "INSERT INTO tournaments VALUES ({id}, 'classic', '2', 0, 0)"
            ));
            statements.extend(
                (1..=count).map(|place| {
                    format!("INSERT INTO entrants VALUES ({id}, {place}, 99 + {place})")
                }),
            );
            statements.extend((1..).zip(&winners).map(|(number, seat)| {
                format!("INSERT INTO results VALUES ({id}, {number}, '{seat}', 0, 0)")
            }));
            expected.push(beaten_in_release_0_2(count, &winners));
        }
    }
    alter(&home, &(statements.join(";") + "; COMMIT"));

    let run = Run::open(&home);
    assert_eq!(
        (run.store.failure.as_ref(), run.state.tournaments().len()),
        (None, 2 + expected.len())
    );
    for (tournament, expected) in run.state.tournaments().values().skip(2).zip(expected) {
        let pairings = tournament.bracket.as_ref().unwrap().pairings().into_iter();
        let beaten: Vec<_> = pairings
            .filter_map(|pairing| Some([pairing.winner()?, pairing.loser()?]))
            .collect();
        assert_eq!(beaten, expected);
    }
}

/// The third player has beaten the fourth three times, and from version 7 the first has resigned once.
fn expect_history(store: &mut Store, version: usize) {
    let mut games_of = |player, only_losses| {
        let filter = GameFilter {
            player: Some(PlayerId(player)),
            variant: None,
            only_losses,
        };
        store.game_ids(filter).unwrap()
    };
    assert_eq!(games_of(3, false), [3, 2, 1]);
    assert_eq!(games_of(4, true), [3, 2, 1]);
    assert_eq!(games_of(3, true), [0; 0]);
    // Older findings are found again.
    let findings = store.past_game(1).unwrap().unwrap().findings;
    assert_eq!(findings.is_some(), version >= 7);
    let notes = GameNotes {
        opening: 3,
        early_end: Some(EarlyEnd::Resigned(Mark::X)),
        strength: Some(Strength::new(64)),
    };
    let resigned = store.past_game(4).unwrap().map(|game| game.notes);
    assert_eq!(resigned, (version >= 7).then_some(notes));
}

fn expect_puzzles(store: &mut Store, player: PlayerId) {
    let attempts = store.attempts(player, Variant::Four).unwrap();
    let mut training = Training::new(Variant::Four, Strength::FULL, attempts);
    let exercise = training.deal(0, &mut random::generator()).unwrap();
    assert_eq!(Cell::join(exercise.position().moves(), " "), "d2 a5 c2 e5");
    assert_eq!(
        (training.skill(), training.attempts()[1].tried),
        (16, "b2".parse().ok())
    );
    assert_eq!(store.game_for_puzzles(player), Ok(Some(Variant::Four)));
    assert_eq!(
        store.mistakes(player).unwrap()[0].missed_at,
        Some(1_798_000_000)
    );
    assert_eq!(store.unsearched_games(player), Ok(vec![3, 2]));
    assert!(store.lessons(player).unwrap()[&Lesson::Block].is_helped);
}

#[test]
fn every_version_of_the_database_opens_whole() {
    for version in 1..=schema::MIGRATIONS.len() {
        let home = home_of_version(version);
        let Run {
            mut store, state, ..
        } = Run::open(&home);
        assert_eq!(store.warnings, []);
        let honey = state.people().find("น้ำผึ้ง", None).unwrap();
        let player = state.people().get(honey).unwrap();
        assert_eq!((player.face, player.shows_threats), (Face::Owl, true));
        assert_eq!((player.name.as_str(), player.full_name()), ("น้ำผึ้ง", "น้ำผึ้ง"));
        if version >= 8 {
            expect_puzzles(&mut store, honey);
            assert!(
                player.offers_made.contains(&Offer::ShowThreats)
                    && player.paces[&Variant::Five].losses_at_zero == 2
            );
            let [first, second] = [1, 2].map(|id| store.past_game(id).unwrap().unwrap());
            assert!(second.continues(&first) && !first.continues(&second));
        }
        if version >= 7 {
            let five = &state.parts().other_slots[&Variant::Five].game;
            assert!(five.repeats_opening() && five.is_over() && five.opening().len() == 3);
            assert!(
                player.offers_made.contains(&Offer::EvenOpening)
                    && player.paces[&Variant::Five].last_step == -60
            );
        }
        if version >= 6 {
            expect_rounds(&state.tournaments()[&TournamentId(3)]);
        }
        if version >= 5 {
            expect_class(state.people());
        }
        let pace = player
            .paces
            .get(&Variant::Five)
            .map(|pace| (pace.strength().points(), pace.games));
        let in_hand = state.parts().other_slots[&Variant::Ultimate]
            .game
            .notes()
            .strength
            .map(Strength::points);
        assert_eq!(
            (pace, in_hand, player.offers_made.contains(&Offer::Rival)),
            if version < 2 {
                (None, None, false)
            } else {
                (Some((42, 7)), Some(28), true)
            }
        );
        assert_eq!(
            state
                .people()
                .get(state.people().last_removed().unwrap())
                .unwrap()
                .name,
            "Lee"
        );
        assert_eq!(
            (state.tournaments().len(), state.champions()),
            if version < 6 {
                (2, vec![honey])
            } else {
                (3, vec![PlayerId(6), honey])
            }
        );
        assert_eq!(
            (
                state.match_so_far([3, 4].map(PlayerId)).unwrap().wins,
                moves(&state).as_str()
            ),
            ([1, 0], "b2 a1")
        );
        assert_eq!(
            state.parts().slot.game.lineup().opponent,
            Opponent::Computer(Computer::Master)
        );
        assert_eq!(state.parts().free_slots().count(), 6);
        assert_eq!(
            (
                store.scores_of(FIRST).unwrap().len(),
                store.has_cleared_scores(FIRST).unwrap()
            ),
            (2, true)
        );
        expect_history(&mut store, version);
        assert_eq!(lessons(&mut store), CARRIED_OVER);
        assert_eq!(
            store
                .lessons(honey)
                .unwrap()
                .get(&Lesson::Block)
                .map(|progress| progress.stars),
            (version >= 3).then_some(2)
        );
        store.restore_scores(FIRST);
        assert_eq!(store.has_cleared_scores(FIRST), Ok(version >= 4));
        assert_eq!(store.fifteen().unwrap().unwrap().best.unwrap().moves, 95);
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
    prop::collection::vec((0..MATCH.len(), 0..4_usize, bytes), 1..4)
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn a_mutated_file_is_refused_or_can_be_played_and_saved(mutations in mutations()) {
        let home = TempDir::new().unwrap();
let mut bytes = MATCH.as_bytes().to_vec();
        for (place, cut, added) in mutations {
            bytes.splice(place.min(bytes.len())..(place + cut).min(bytes.len()), added);
        }
        fs::write(home.path().join("match.json"), bytes).unwrap();
        let mut run = Run::open(&home);
        prop_assume!(run.store.failure.as_ref() != Some(&StorageError::Newer));
        while !run.state.game().is_over() {
            run.play(&run.state.game().position().legal()[0].to_string());
        }
        run.store.close();
        prop_assert_eq!(Run::open(&home).moves(), moves(&run.state));
    }
}

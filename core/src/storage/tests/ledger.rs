//! Random actions against a plain list of results.

use std::collections::BTreeMap;

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use rand::{SeedableRng, rngs::StdRng};
use strum::IntoEnumIterator;

use super::*;
use crate::{
    play::{
        Contender, Face, Format, MatchLength, Opponent,
        tests::tournaments::{THREE_ROUNDS, begin, ready_pairs},
    },
    rules::Mark,
};

const NAMES: [&str; 8] = [
    "Ann",
    "ANN",
    "Bob",
    "น้ำผึ้ง",
    "Їжак",
    "'); DROP TABLE players; --",
    "Lee",
    "",
];

const CLASSES: [&str; 3] = ["4A", "4B", ""];

#[derive(Clone, Debug)]
enum Action {
    Play(Index),
    Finish(u64),
    Resign,
    Undo,
    Redo,
    NewGame(Mark),
    BringBack,
    Switch(Variant),
    Opponent(Opponent),
    Match(Option<MatchLength>),
    Add(&'static str),
    Rename(Index, &'static str),
    Edit(Index, Face, bool),
    Remove(Index),
    UndoRemoval,
    Move(Index, &'static str),
    DeleteClass(&'static str),
    Seat(Seat, Index),
    Swap,
    Reset(Index),
    UndoReset(Index),
    Draw(u64),
    NextMatch(Index),
    Award(Seat),
    NextRound,
    Attend(Index, bool),
    Replay,
    DeleteGame(Index, bool),
    ClearHistory,
    /// The next change then finds the file gone.
    LoseFile,
    Reload,
}

fn action() -> impl Strategy<Value = Action> {
    let index = any::<Index>;
    let name = || select(&NAMES);
    let seat = || select(&Seat::ALL);
    prop_oneof![
        20 => index().prop_map(Action::Play),
        25 => any::<u64>().prop_map(Action::Finish),
        4 => Just(Action::Resign),
        3 => Just(Action::Undo),
        2 => Just(Action::Redo),
        20 => select(&Mark::ALL).prop_map(Action::NewGame),
        3 => Just(Action::BringBack),
        2 => select(Variant::iter().collect::<Vec<_>>()).prop_map(Action::Switch),
        2 => select(&Opponent::ALL).prop_map(Action::Opponent),
        2 => prop::option::of(select(MatchLength::iter().collect::<Vec<_>>())).prop_map(Action::Match),
        4 => name().prop_map(Action::Add),
        3 => (index(), name()).prop_map(|(who, name)| Action::Rename(who, name)),
        1 => (index(), select(Face::iter().collect::<Vec<_>>()), any::<bool>()).prop_map(|(who, face, on)| Action::Edit(who, face, on)),
        2 => index().prop_map(Action::Remove),
        2 => Just(Action::UndoRemoval),
        3 => (index(), select(&CLASSES)).prop_map(|(who, class)| Action::Move(who, class)),
        1 => select(&CLASSES).prop_map(Action::DeleteClass),
        5 => (seat(), index()).prop_map(|(seat, who)| Action::Seat(seat, who)),
        3 => Just(Action::Swap),
        2 => index().prop_map(Action::Reset),
        3 => index().prop_map(Action::UndoReset),
        2 => any::<u64>().prop_map(Action::Draw),
        5 => index().prop_map(Action::NextMatch),
        4 => seat().prop_map(Action::Award),
        3 => Just(Action::NextRound),
        2 => (index(), any::<bool>()).prop_map(|(who, is_here)| Action::Attend(who, is_here)),
        1 => Just(Action::Replay),
        2 => (index(), any::<bool>()).prop_map(|(game, is_undone)| Action::DeleteGame(game, is_undone)),
        1 => Just(Action::ClearHistory),
        4 => Just(Action::LoseFile),
        1 => Just(Action::Reload),
    ]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    variant: Variant,
    contenders: [Contender; 2],
    winner: Option<Contender>,
}

#[derive(Default)]
struct Ledger {
    counted: Vec<Entry>,
    /// What each reset has cleared, the earliest first.
    resets: Vec<Vec<Entry>>,
    history: Vec<Entry>,
}

/// Wins, draws and losses, by player, opponent and variant.
type Counts = BTreeMap<(Contender, Contender, Variant), [u32; 3]>;

impl Ledger {
    fn reset(&mut self, player: PlayerId) {
        let is_theirs = |entry: &mut Entry| entry.contenders.contains(&Contender::Person(player));
        self.resets
            .push(self.counted.extract_if(.., is_theirs).collect());
    }

    fn undo_reset(&mut self, player: PlayerId) {
        let is_theirs = |entry: &Entry| entry.contenders.contains(&Contender::Person(player));
        if let Some(cleared) = self
            .resets
            .iter_mut()
            .rfind(|cleared| cleared.iter().any(is_theirs))
        {
            self.counted
                .extend(cleared.extract_if(.., |entry| is_theirs(entry)));
        }
    }

    fn erase(&mut self, player: PlayerId) {
        for entries in self
            .resets
            .iter_mut()
            .chain([&mut self.counted, &mut self.history])
        {
            entries.retain(|entry| !entry.contenders.contains(&Contender::Person(player)));
        }
    }

    fn counts(&self) -> Counts {
        let mut counts = Counts::new();
        for &Entry {
            variant,
            contenders: [first, second],
            winner,
        } in &self.counted
        {
            for (own, other) in [(first, second), (second, first)]
                .into_iter()
                .filter(|(own, _)| own.person().is_some())
            {
                let column = winner.map_or(1, |winner| if winner == own { 0 } else { 2 });
                counts.entry((own, other, variant)).or_default()[column] += 1;
            }
        }
        counts
    }
}

fn entry(game: &PastGame) -> Option<Entry> {
    let lineup = game.seating.lineup;
    Some(Entry {
        variant: game.position.variant(),
        contenders: lineup.contenders(),
        winner: game.verdict()?.winner().map(|seat| lineup.contender(seat)),
    })
}

/// Makes a move or resigns by `act`, unless the game is over.
fn act_and_note(state: &mut PlayState, ledger: &mut Ledger, act: impl FnOnce(&mut PlayState)) {
    if !state.game().is_over() {
        act(state);
        let result = entry(&PastGame::of(state.game(), 0));
        ledger.counted.extend(result);
        ledger.history.extend(result);
    }
}

fn play_and_note(state: &mut PlayState, ledger: &mut Ledger, choose: impl FnOnce(usize) -> usize) {
    act_and_note(state, ledger, |state| {
        let legal = state.game().position().legal();
        play(state, &legal[choose(legal.len())].to_string());
    });
}

fn apply(action: &Action, Run { store, state, .. }: &mut Run, ledger: &mut Ledger) {
    let setup = GameSetup::default();
    let seated = state.game().lineup().people;
    let present: Vec<_> = state.people().present().map(|(id, _)| id).collect();
    match *action {
        Action::Play(choice) => play_and_note(state, ledger, |count| choice.index(count)),
        Action::Finish(seed) => {
            let mut rng = StdRng::seed_from_u64(seed);
            while !state.game().is_over() {
                play_and_note(state, ledger, |count| {
                    rand::RngExt::random_range(&mut rng, 0..count)
                });
            }
        }
        Action::Resign => act_and_note(state, ledger, |state| _ = state.resign()),
        Action::Undo => state.undo(),
        Action::Redo => state.redo(),
        Action::NewGame(mark) => {
            _ = state.new_game(GameSetup {
                mark,
                even_opening: mark == Mark::O,
                ..setup
            });
        }
        Action::BringBack => state.bring_back(),
        Action::Switch(variant) => state.switch_to(variant, setup),
        Action::Opponent(opponent) => _ = state.choose_opponent(opponent, setup),
        Action::Match(length) => _ = state.choose_match(length, setup),
        Action::Add(name) => _ = state.add_player(name),
        Action::Rename(who, name) => _ = state.rename(*who.get(&present), name),
        Action::Edit(who, face, shows_threats) => {
            state.set_face(*who.get(&present), face);
            state.set_shows_threats(*who.get(&present), shows_threats);
        }
        Action::Remove(who) => _ = state.remove_player(*who.get(&present), setup),
        Action::UndoRemoval => _ = state.undo_removal(),
        Action::Move(who, class) => {
            state.move_players(&[*who.get(&present)], class).unwrap();
            state.show_class(state.people().find_class(class));
        }
        Action::DeleteClass(name) => {
            if let Some(class) = state.people().find_class(name) {
                let members = state
                    .people()
                    .all()
                    .filter(|(_, player)| player.class == Some(class));
                for (id, _) in members {
                    ledger.erase(id);
                }
                state.delete_class(class, setup);
            }
        }
        Action::Seat(seat, who) => {
            state.seat(seat, *who.get(&present), setup);
            assert_eq!(
                state.game().lineup().contender(seat),
                Contender::Person(*who.get(&present))
            );
        }
        Action::Swap => _ = state.seat(Seat::First, seated[1], setup),
        Action::Reset(who) => {
            store.reset_scores(*who.get(&present));
            ledger.reset(*who.get(&present));
        }
        Action::UndoReset(who) => {
            store.restore_scores(*who.get(&present));
            ledger.undo_reset(*who.get(&present));
        }
        Action::Draw(_)
        | Action::NextMatch(_)
        | Action::Award(_)
        | Action::NextRound
        | Action::Attend(..)
        | Action::Replay => organize(action, state, &present),
        Action::DeleteGame(which, is_undone) if !ledger.history.is_empty() => {
            let index = which.index(ledger.history.len());
            let id = *store
                .game_ids(GameFilter::default())
                .unwrap()
                .iter()
                .nth_back(index)
                .unwrap();
            let game = store.past_game(id).unwrap().unwrap();
            store.delete_game(id);
            if is_undone {
                store.restore_game(id, game);
            } else {
                ledger.history.remove(index);
            }
        }
        Action::ClearHistory => {
            store.clear_history();
            ledger.history.clear();
        }
        Action::DeleteGame(..) | Action::LoseFile | Action::Reload => (),
    }
    state.run_clock(false);
    store.save(state);
}

/// Whatever is entered by hand, it counts in no score and in no history.
fn organize(action: &Action, state: &mut PlayState, present: &[PlayerId]) {
    let ready = ready_pairs(state);
    let begun = state.begun_pairs();
    match *action {
        Action::Draw(seed) if seed % 2 == 0 => begin(state, Format::KnockOut, present, seed),
        Action::Draw(seed) => begin(state, Format::EveryonePlays(THREE_ROUNDS), present, seed),
        Action::NextMatch(which) if !ready.is_empty() => state.seat_pair(*which.get(&ready)),
        _ => (),
    }
    if matches!(action, Action::NextMatch(_)) {
        return;
    }
    state.amend_tournament(|tournament| match *action {
        Action::Award(seat) => {
            for &pair in ready.iter().take(2) {
                tournament.enter_win(pair, seat, [0; 2]);
            }
        }
        Action::NextRound if !tournament.pair_next_round() => tournament.close_rounds(),
        Action::Attend(who, true) => tournament.join(*who.get(present), &begun),
        Action::Attend(who, false) => tournament.leave(*who.get(present)),
        Action::Replay => match tournament
            .bracket
            .as_ref()
            .and_then(|bracket| bracket.pairings().last()?.pair())
        {
            Some(pair) => tournament.take_back_match(pair),
            None => tournament.take_back_round(),
        },
        _ => (),
    });
}

fn audit(Run { store, state, .. }: &mut Run, ledger: &Ledger) {
    let lines = state
        .people()
        .all()
        .flat_map(|(id, _)| store.scores_of(id).unwrap());
    let counts = lines.map(
        |ScoreLine {
             variant,
             contenders: [own, other],
             score,
         }| {
            (
                (own, other, variant),
                [score.tallies[0].wins, score.draws, score.tallies[1].wins],
            )
        },
    );
    let expected = ledger.counts();
    let game = state.game();
    assert_eq!(counts.collect::<Counts>(), expected);

    let [first, second] = game.lineup().contenders();
    let shown = store.score(game).unwrap();
    let counters = expected
        .get(&(first, second, game.position().variant()))
        .copied()
        .unwrap_or_default();
    assert_eq!(
        [shown.tallies[0].wins, shown.draws, shown.tallies[1].wins],
        counters
    );
    assert!(!state.is_free_play() || game.lineup().is_present(state.people()));

    let games = store
        .game_ids(GameFilter::default())
        .unwrap()
        .into_iter()
        .rev()
        .map(|id| store.past_game(id).unwrap().unwrap());
    assert_eq!(
        games.map(|game| entry(&game).unwrap()).collect::<Vec<_>>(),
        ledger.history
    );
}

proptest! {
    #![proptest_config(crate::random::seeded_cases())]

    #[test]
    fn no_result_is_lost_counted_twice_or_given_to_the_wrong_person(actions in prop::collection::vec(action(), 0..200)) {
        let home = TempDir::new().unwrap();
        let mut ledger = Ledger::default();
        let mut run = Run::open(&home);
        for action in actions.iter().chain([&Action::Reload]) {
            apply(action, &mut run, &mut ledger);
            if matches!(action, Action::LoseFile) && database(&home).exists() {
                fs::remove_file(database(&home)).unwrap();
            }
            if let Action::Reload = action {
                run.store.close();
                let before = run.state;
                run = Run::open(&home);
                prop_assert_eq!(&run.state, &before);
                prop_assert_eq!(&run.store.warnings, &[]);
            }
            audit(&mut run, &ledger);
        }
    }
}

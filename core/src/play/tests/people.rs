use strum::IntoEnumIterator;

use super::*;

const FIRST: PlayerId = PlayerId::ORIGINAL[0];
const SECOND: PlayerId = PlayerId::ORIGINAL[1];

pub fn add(state: &mut PlayState, names: &str) -> Vec<PlayerId> {
    let names = names.split(',');
    names.map(|name| state.add_player(name).unwrap()).collect()
}

#[test]
fn a_name_that_is_already_there_is_that_player_however_it_is_written() {
    let mut state = PlayState::default();
    let ids = add(&mut state, "Андрій,D'Arcy Lee,น้ำ");
    assert_eq!(add(&mut state, "АНДРІИ\u{306}, d’arcy  lee ,น้ำ"), ids);
    assert_eq!(state.people().present().count(), 5);
    assert_eq!(state.rename(ids[0], " "), Err(PeopleRefusal::NoName));
    assert_eq!(state.rename(ids[0], "андрій"), Ok(()));
}

#[test]
fn twelve_players_have_twelve_faces() {
    let mut state = PlayState::default();
    add(&mut state, "a,b,c,d,e,f,g,h,i,j");
    let faces: Vec<_> = state
        .people()
        .present()
        .map(|(_, player)| player.face)
        .collect();
    assert_eq!(faces, Face::iter().collect::<Vec<_>>());
}

#[test]
fn a_list_that_does_not_fit_adds_nobody() {
    let mut state = PlayState::default();
    let child = |number| ListedName {
        full: format!("Child {number}"),
        short: format!("Child {number}"),
        number: None,
    };
    let names: Vec<_> = (1..People::MOST).map(child).collect();
    assert_eq!(state.enrol(&names, "All"), Err(PeopleRefusal::Full));
    assert_eq!(state.people(), &People::default());
    assert_eq!(state.enrol(&names[1..], "All").unwrap().len(), 1998);
    state.remove_player(FIRST, GameSetup::default()).unwrap();
    add(&mut state, "Ann");
    assert_eq!(state.undo_removal(), Err(PeopleRefusal::Full));
}

#[test]
fn a_removed_player_gives_up_the_seat_and_gets_the_game_back_on_return() {
    let mut state = two_players(GameSetup::default());
    assert_eq!(
        state.remove_player(FIRST, GameSetup::default()),
        Err(PeopleRefusal::LastTwo)
    );
    let ann = add(&mut state, "Ann")[0];
    play(&mut state, "a1 b2");
    state.remove_player(FIRST, GameSetup::default()).unwrap();
    state.bring_back();
    assert_eq!(
        (state.game().lineup().people, moves(&state).as_str()),
        ([ann, SECOND], "")
    );
    state.undo_removal().unwrap();
    state.bring_back();
    assert_eq!(
        (state.game().lineup().people, moves(&state).as_str()),
        ([FIRST, SECOND], "a1 b2")
    );
}

#[test]
fn a_new_child_of_a_removed_ones_name_is_someone_else_and_both_can_be_present() {
    let mut state = PlayState::default();
    let last_year = add(&mut state, "Ann")[0];
    state
        .remove_player(last_year, GameSetup::default())
        .unwrap();
    assert_ne!(add(&mut state, "Ann"), [last_year]);
    assert_eq!(state.undo_removal(), Ok(()));
    assert_eq!(state.people().present().count(), 4);
}

#[test]
fn whoever_is_seated_comes_along_to_another_game_but_takes_over_none() {
    let mut state = PlayState::default();
    let setup = GameSetup::default();
    let ann = add(&mut state, "Ann")[0];
    play(&mut state, "a1 b2");
    state.switch_to(Variant::Five, setup);
    state.switch_to(Variant::Four, setup);
    state.seat(Seat::First, ann, setup);
    for (variant, seated) in [(Variant::Five, ann), (Variant::Classic, FIRST)] {
        state.switch_to(variant, setup);
        assert_eq!(state.game().lineup().people[0], seated, "{variant}");
    }
}

#[test]
fn show_threats_costs_only_its_own_player_the_streak_even_after_a_peek() {
    let mut state = two_players(GameSetup::default());
    state.set_shows_threats(FIRST, true);
    assert!(state.shows_threats());
    state.set_shows_threats(FIRST, false);
    play_games(&mut state, &[STARTER_WINS]);
    assert_eq!(
        score(&state).of(Seat::First),
        Tally {
            wins: 1,
            streak: 0,
            longest_streak: 0
        }
    );
    state.set_shows_threats(FIRST, true);
    play_games(&mut state, &[STARTER_LOSES]);
    assert_eq!(score(&state).of(Seat::Second).streak, 1);
}

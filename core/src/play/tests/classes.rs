use super::{people::add, *};

/// Adds the names that the guess finds in `text` to `class`.
pub fn enrol(state: &mut PlayState, text: &str, class: &str) -> Vec<PlayerId> {
    state.enrol(&listed(text), class).unwrap()
}

fn listed(text: &str) -> Vec<ListedName> {
    let table = class_list::Table::read(text, None).unwrap();
    class_list::Choice::guess(&table).names(&table)
}

fn short_names(state: &PlayState, class: &str) -> Vec<String> {
    let people = state.people();
    let members = people.members(people.find_class(class)).into_iter();
    members
        .map(|id| people.get(id).unwrap().name.clone())
        .collect()
}

#[test]
fn a_short_name_gains_as_little_as_tells_classmates_apart() {
    for (list, expected) in [
        ("Anna King\nTom Dale\nAnna Stone", "Anna K.,Tom,Anna S."),
        ("Anna King\nAnna Kerr\nAnna Stone", "Anna 1,Anna 2,Anna S."),
        ("Anna K.\nTom\nAnna S.\nTom", "Anna K.,Tom 2,Anna S.,Tom 4"),
        ("7. Tom Dale\n9. Tom Dale", "Tom 7,Tom 9"),
        (
            "ด.ญ.ฟ้า แสงทอง\nเด็กหญิงฟ้า ใจงาม\nนายิกา มีสุข",
            "ฟ้า ส.,ฟ้า จ.,นายิกา",
        ),
        (
            "Иванов Пётр Ильич\nКим Пётр Янович\nОрлова А. В.",
            "Пётр И.,Пётр К.,Орлова",
        ),
        ("Name,Nickname\nAnna King,Nan\nTom Dale,", "Nan,Tom"),
        (
            "Cognome;Nome\nRossi;Maria Pia\nDe Luca;Ugo",
            "Maria Pia,Ugo",
        ),
        (
            "Frost, Mia\tx@example.org\nDale, Tom\ty@example.org",
            "Mia,Tom",
        ),
    ] {
        let mut state = PlayState::default();
        enrol(&mut state, list, "4B");
        assert_eq!(short_names(&state, "4B").join(","), expected);
    }
}

#[test]
fn a_late_namesake_is_told_apart_and_nobody_else_is_renamed() {
    let mut state = PlayState::default();
    enrol(&mut state, "Anna King\nAnna Stone\nTom Dale\nLeo", "4B");
    enrol(&mut state, "Anna Berg\nTom Hill\nAnna Kerr", "4B");
    assert_eq!(
        short_names(&state, "4B"),
        [
            "Anna K.", "Anna S.", "Tom", "Leo", "Anna B.", "Tom H.", "Anna 7"
        ]
    );
}

#[test]
fn namesakes_with_the_longest_names_still_differ() {
    let mut state = PlayState::default();
    let long = "ท".repeat(name::FULL);
    enrol(&mut state, &format!("{long}\n{long}"), "4B");
    let start = "ท".repeat(name::SHORT - 2);
    assert_eq!(
        short_names(&state, "4B"),
        [format!("{start} 1"), format!("{start} 2")]
    );
    assert!(
        state
            .people()
            .present()
            .skip(2)
            .all(|(_, player)| player.full_name == long)
    );

    let mut names = listed("Ann\nLee");
    names[1].full = format!("{long}ท");
    let before = state.clone();
    assert!(matches!(
        state.enrol(&names, "4A"),
        Err(PeopleRefusal::NameTooLong(_))
    ));
    assert_eq!(state, before);
}

#[test]
fn the_same_list_adds_nobody_even_after_an_edit_a_move_and_a_removal() {
    const LIST: &str = "Anna King\nTom Dale\nTom Dale\nMia Frost";
    let mut state = PlayState::default();
    let ids = enrol(&mut state, LIST, "4A");
    let others = enrol(&mut state, LIST, "4B");
    assert_eq!(state.people().present().count(), 2 + 8);
    state.rename(ids[0], "Nan").unwrap();
    state.set_full_name(ids[0], "Anne Kingsley");
    state.move_players(&ids[2..], "4C").unwrap();

    state.remove_player(ids[1], GameSetup::default()).unwrap();

    let before = state.people().clone();
    assert_eq!(enrol(&mut state, &LIST.to_uppercase(), "4a"), ids);
    assert_eq!(enrol(&mut state, "Anne Kingsley", "4A"), ids[..1]);
    assert_eq!(enrol(&mut state, LIST, "4B"), others);
    assert_eq!(state.people(), &before);
    state
        .remove_player(others[0], GameSetup::default())
        .unwrap();
    assert!(enrol(&mut state, "Anna King", "4B")[0] > others[3]);
}

#[test]
fn a_list_is_known_by_its_class_and_gives_that_its_order() {
    let mut state = PlayState::default();
    enrol(&mut state, "Bo\nDee\nEve", "4A");
    add(&mut state, "Late");
    enrol(&mut state, "Bo\nFlo\nGus", "4B");
    let newer = "Ann\nBo\nCy\nDee\nEve";
    let class = state.people().find_class("4A");
    assert_eq!(state.people().class_of_list(&listed(newer)), Some(class));
    assert_eq!(state.people().class_of_list(&listed("Bo\nHal")), None);
    enrol(&mut state, newer, "4A");
    assert_eq!(
        short_names(&state, "4A"),
        ["Ann", "Bo", "Cy", "Dee", "Eve", "Late"]
    );
}

#[test]
fn players_from_before_there_were_classes_come_along_with_their_list() {
    let mut state = PlayState::default();
    let ids = add(&mut state, "Anna King,Tom Dale,Mum");
    assert_ne!(enrol(&mut state, "Mum\nDad\nGran", "Home")[0], ids[2]);
    assert_eq!(
        enrol(&mut state, "Anna King\nTom Dale\nLeo Gray", "4B")[..2],
        ids[..2]
    );
    assert_eq!(short_names(&state, "4B"), ["Anna King", "Tom Dale", "Leo"]);
}

#[test]
fn a_moved_player_is_in_one_class_and_is_told_apart_there() {
    let mut state = PlayState::default();
    let ids = enrol(&mut state, "Anna King\nTom Dale\nLeo Gray", "4A");
    enrol(&mut state, "Anna Stone\nMia Frost", "4B");
    state.move_players(&ids[..2], "4B").unwrap();
    assert_eq!(short_names(&state, "4A"), ["Leo"]);
    assert_eq!(short_names(&state, "4B"), ["Anna", "Mia", "Anna K.", "Tom"]);
}

#[test]
fn there_are_fifty_classes_at_most_and_each_has_its_own_name() {
    let mut state = PlayState::default();
    for number in 0..People::MOST_CLASSES {
        enrol(&mut state, "Ann", &format!("Class {number}"));
    }
    assert_eq!(
        state.enrol(&listed("Ann"), "More"),
        Err(PeopleRefusal::TooManyClasses)
    );
    let class = state.class_in_view().unwrap();
    assert_eq!(
        state.rename_class(class, "CLASS 1"),
        Err(PeopleRefusal::ClassNameTaken("CLASS 1".into()))
    );
    assert_eq!(
        state.rename_class(class, " "),
        Err(PeopleRefusal::NoClassName)
    );
    assert_eq!(state.rename_class(class, "5B"), Ok(()));
    assert_eq!(short_names(&state, "5b"), ["Ann"]);
}

#[test]
fn a_deleted_class_leaves_two_unnamed_players_to_play() {
    let setup = GameSetup::default();
    let mut state = two_players(setup);
    let ids = enrol(&mut state, "Ann\nBob\nCy", "4A");
    state.rename(PlayerId::ORIGINAL[0], "Dee").unwrap();
    state.move_players(&PlayerId::ORIGINAL[..1], "4A").unwrap();
    state.remove_player(PlayerId::ORIGINAL[1], setup).unwrap();
    state.remove_player(ids[2], setup).unwrap();
    play(&mut state, "a1 b2");

    state.delete_class(state.class_in_view().unwrap(), setup);
    assert!(
        state
            .people()
            .all()
            .all(|(_, player)| player.name.is_empty())
    );
    assert_eq!(state.people().members(None), PlayerId::ORIGINAL);
    assert_eq!(
        (state.people().last_removed(), state.class_in_view()),
        (None, None)
    );
    assert_eq!(state.game().lineup().people, PlayerId::ORIGINAL);
    assert!(add(&mut state, "Ann")[0] > ids[2]);
}

use crate::learn::{Grade, Lesson, PracticePlace, Progress};

fn after(start: Progress, grades: &[Grade]) -> Progress {
    grades
        .iter()
        .fold(start, |progress, &grade| progress.after(grade))
}

#[test]
fn stars_follow_the_help_that_was_needed_and_are_never_lost() {
    use Grade::{Helped, Skipped, Unaided};
    for (grades, stars) in [
        ([Skipped; 6], 0),
        ([Helped; 6], 1),
        ([Unaided, Unaided, Unaided, Unaided, Unaided, Skipped], 2),
        ([Helped, Unaided, Unaided, Unaided, Unaided, Unaided], 3),
    ] {
        let progress = after(Progress::default(), &grades);
        assert_eq!((progress.stars, progress.is_round_over()), (stars, true));
        let again = after(progress.resumed(), &[Skipped]);
        assert_eq!(
            (again.stars, again.done, again.resumed()),
            (stars, 1, again)
        );
    }
}

#[test]
fn practice_carries_over_to_the_matching_lessons() {
    let carried = |stage, solved| -> Vec<_> {
        let lessons = PracticePlace { stage, solved }.carried_over();
        lessons
            .map(|(lesson, progress)| (lesson, progress.stars, progress.resumed().done))
            .collect()
    };
    assert_eq!(carried(0, 0), []);
    assert_eq!(carried(0, 1), [(Lesson::ThreeInARow, 1, 1)]);
    assert_eq!(carried(1, 0), [(Lesson::ThreeInARow, 3, 0)]);
    assert_eq!(
        carried(2, 9)[1..],
        [(Lesson::Fork, 3, 0), (Lesson::WinIn3, 2, 5)]
    );
    assert_eq!(carried(usize::MAX, usize::MAX), carried(8, 0));
    assert_eq!(carried(8, 0)[7], (Lesson::LongWins, 3, 0));
}

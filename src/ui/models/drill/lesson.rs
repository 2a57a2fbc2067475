use std::mem;

use xo_core::{
    learn::{Exercise, Grade, Lesson, Progress},
    play::PlayerId,
};

use super::{Deal, Dealer};
use crate::ui::{models::Course, text};

/// One round of a lesson: its example, and then its problems.
pub struct Round {
    course: Course,
    learner: PlayerId,
    lesson: Lesson,
    progress: Progress,
    is_example_due: bool,
    place: String,
}

impl Round {
    pub fn new(course: &Course, lesson: Lesson) -> Self {
        let progress = course.progress(lesson).resumed();
        Self {
            course: course.clone(),
            learner: course.learner(),
            lesson,
            progress,
            is_example_due: progress.done == 0,
            place: String::new(),
        }
    }

    fn record(&mut self, progress: Progress) {
        if mem::replace(&mut self.progress, progress) != progress {
            self.course.record(self.learner, self.lesson, progress);
        }
    }
}

impl Dealer for Round {
    fn deal(&mut self) -> Deal {
        if self.is_used_up() {
            let words = text::lessons::verdict(self.progress.stars_of_round());
            return Deal::End { words };
        }
        if mem::take(&mut self.is_example_due) {
            let example = self.lesson.example();
            let idea = text::lessons::idea(self.lesson);
            self.place = text::lessons::place(example.position.variant(), None);
            return Deal::Example { example, idea };
        }
        let problem = self.lesson.problem(self.progress.done);
        let number = self.progress.done + 1;
        self.place = text::lessons::place(problem.position.variant(), Some(number));
        Deal::Problem {
            task: text::lessons::task(self.lesson, problem.goal),
            exercise: Exercise::new(problem.position, problem.goal),
            tried: None,
        }
    }

    fn place(&self) -> String {
        self.place.clone()
    }

    fn note_help(&mut self) {
        self.record(Progress {
            is_helped: true,
            ..self.progress
        });
    }

    fn finish_problem(&mut self, is_solved: bool) {
        let grade = match (is_solved, self.progress.is_helped) {
            (false, _) => Grade::Skipped,
            (true, true) => Grade::Helped,
            (true, false) => Grade::Unaided,
        };
        self.record(self.progress.after(grade));
    }

    fn is_used_up(&self) -> bool {
        self.progress.is_round_over()
    }

    fn start_over(&mut self) {
        self.progress = self.progress.resumed();
        self.is_example_due = true;
    }

    fn lesson(&self) -> Option<(Lesson, Progress)> {
        Some((self.lesson, self.progress))
    }
}

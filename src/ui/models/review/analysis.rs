//! The search for a game's mistakes, whose findings come in as it goes.

use std::{sync::mpsc, time::Duration};

use glib::{clone, prelude::*, subclass::prelude::*};
use xo_core::engine::coach::{self, Findings};

use super::{Review, recent};
use crate::ui::models::{ModelExt, Task, opponent::THINKING_TIME};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

impl Review {
    /// Starts the search, or goes on from what it has found before.
    pub fn look_for_mistakes(&self) {
        let so_far = recent::findings_of(&self.record());
        if !so_far.as_ref().is_some_and(Findings::is_complete) {
            let search = self.start_search(so_far.clone());
            self.imp().search.replace(Some(search));
        }
        match so_far {
            Some(findings) => self.take_findings(findings),
            None => self.publish(),
        }
    }

    /// Stops the search, and keeps what it has found so far.
    pub fn cancel_search(&self) {
        self.imp().search.take();
        self.publish();
        self.feedback().announce(&self.summary());
    }

    /// Goes to the mistake that there is most to learn from as soon as that is known, unless the
    /// player has taken a step of their own.
    pub(super) fn take_findings(&self, findings: Findings) {
        let imp = self.imp();
        let is_complete = findings.is_complete();
        let leading = findings.settled_leading_mistake(&self.game(), imp.learner.get());
        let stop = leading.map(|mistake| mistake.ply as u32 + 1);
        let is_settling = (is_complete || stop.is_some()) && !imp.is_step_chosen.replace(true);
        if is_settling {
            imp.plies.set(stop.unwrap_or(self.plies()));
        }
        if is_complete {
            imp.search.take();
        }
        imp.findings.replace(Some(findings));
        self.note_advice();
        self.publish();
        let news = [
            is_complete.then(|| self.summary()),
            is_settling.then(|| self.spoken_step()),
        ];
        let news: Vec<_> = news.into_iter().flatten().collect();
        if !news.is_empty() {
            self.feedback().announce(&news.join("\n"));
        }
    }

    fn start_search(&self, so_far: Option<Findings>) -> [Task; 2] {
        let game = self.game();
        let opening = self.record().notes.opening;
        let (reporter, reports) = mpsc::channel();
        let report = move |findings: &Findings| drop(reporter.send(findings.clone()));
        let search = Task::search(
            &self.feedback(),
            Duration::ZERO,
            move |cancel| {
                Some(coach::review(
                    &game,
                    opening,
                    so_far,
                    THINKING_TIME,
                    cancel,
                    report,
                ))
            },
            clone!(
                #[weak(rename_to = review)]
                self,
                move |found| match found {
                    Some(findings) => review.keep(findings),
                    None => review.cancel_search(),
                }
            ),
        );
        let weak = self.downgrade();
        let listener = Task::spawn(async move {
            loop {
                glib::timeout_future(REPORT_INTERVAL).await;
                if let Some((review, findings)) = weak.upgrade().zip(reports.try_iter().last()) {
                    review.keep(findings);
                }
            }
        });
        [search, listener]
    }

    /// Every report is remembered, so that leaving early loses none of the work. Only the last is
    /// saved, since each save waits for the disk.
    fn keep(&self, findings: Findings) {
        match self.imp().id.get().filter(|_| findings.is_complete()) {
            Some(id) => self
                .storage()
                .change(|store| store.keep_analysis(id, &findings)),
            None => recent::remember(&self.record(), findings.clone()),
        }
        self.take_findings(findings);
    }
}

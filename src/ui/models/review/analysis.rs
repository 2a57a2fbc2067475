//! The search for a game's mistakes, whose findings come in as it goes.

use std::{sync::mpsc, time::Duration};

use glib::{clone, prelude::*, subclass::prelude::*};
use xo_core::engine::coach::{self, Findings};

use super::Review;
use crate::ui::models::{Task, opponent::THINKING_TIME};

const REPORT_INTERVAL: Duration = Duration::from_millis(100);

impl Review {
    /// Goes on from what was found on an earlier visit, if anything.
    pub(super) fn analyse(&self, so_far: Option<Findings>) {
        let is_complete = so_far.as_ref().is_some_and(Findings::is_complete);
        if !is_complete {
            self.imp()
                .search
                .replace(Some(self.start_search(so_far.clone())));
        }
        if let Some(findings) = so_far {
            self.take_findings(findings);
        }
    }

    fn start_search(&self, so_far: Option<Findings>) -> [Task; 2] {
        let game = self.game();
        let (reporter, reports) = mpsc::channel();
        let report = move |findings: &Findings| drop(reporter.send(findings.clone()));
        let search = Task::search(
            &self.feedback(),
            Duration::ZERO,
            move |cancel| Some(coach::review(&game, so_far, THINKING_TIME, cancel, report)),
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
            None => super::recent::remember(self.game(), findings.clone()),
        }
        self.take_findings(findings);
    }
}

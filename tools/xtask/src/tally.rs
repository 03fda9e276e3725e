//! Counting the Android tests from Gradle's XML reports.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::places;

/// How the tests went.
#[derive(Debug, Default)]
pub struct Tally {
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl Tally {
    /// Adds up the XML reports in `directory`.
    pub fn read(directory: &Path) -> Result<Self> {
        let mut tally = Self::default();
        for report in places::children(directory) {
            if report.extension().is_some_and(|extension| extension == "xml") {
                tally.add(&places::read(&report)?).with_context(|| format!("could not parse {}", report.display()))?;
            }
        }
        Ok(tally)
    }

    /// Whether there were no tests, as after a compilation error.
    pub fn is_empty(&self) -> bool {
        self.passed + self.failed + self.skipped == 0
    }

    /// Fails unless there were tests and every one of them ran and passed.
    pub fn verdict(&self) -> Result<()> {
        ensure!(self.failed == 0, "{} of the Android tests failed", self.failed);
        ensure!(self.skipped == 0, "{} of the Android tests did not run", self.skipped);
        ensure!(self.passed > 0, "no Android test ran");
        Ok(())
    }

    fn add(&mut self, report: &str) -> Result<()> {
        for case in roxmltree::Document::parse(report)?.descendants().filter(|node| node.has_tag_name("testcase")) {
            let has = |tag| case.children().any(|child| child.has_tag_name(tag));
            if has("failure") || has("error") {
                self.failed += 1;
            } else if has("skipped") {
                self.skipped += 1;
            } else {
                self.passed += 1;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} passed, {} failed", self.passed, self.failed)?;
        if self.skipped > 0 {
            write!(f, ", {} skipped", self.skipped)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(outcomes: &[&str]) -> Tally {
        let reports = tempfile::tempdir().unwrap();
        for (index, outcome) in outcomes.iter().enumerate() {
            let report = format!("<testsuite><testcase>{outcome}</testcase><system-out/></testsuite>");
            std::fs::write(reports.path().join(format!("TEST-{index}.xml")), report).unwrap();
        }
        Tally::read(reports.path()).unwrap()
    }

    #[test]
    fn outcomes_are_added_across_reports() {
        assert_eq!(tally(&["", ""]).to_string(), "2 passed, 0 failed");
        assert_eq!(tally(&["", "<failure/>", "<error/>", "<skipped/>"]).to_string(), "1 passed, 2 failed, 1 skipped");
    }

    #[test]
    fn only_a_run_in_which_everything_passed_succeeds() {
        tally(&[""]).verdict().unwrap();
        for outcomes in [&[][..], &["", "<failure/>"], &["", "<skipped/>"]] {
            assert!(tally(outcomes).verdict().is_err(), "{outcomes:?}");
        }
    }
}

//! Somebody else's puzzle solver against ours.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::time::Duration;

use itertools::Itertools;
use skyqueen::report::DiffSummary;
use skyqueen::{CaseOptions, Consensus, Error, Protocol, Puzzle, ReadOptions, Transcript};

use super::Difftest;
use crate::exit::Fallible;
use crate::output::Output;
use crate::process::{Program, Scratch};
use crate::{batch, diagnostics, named};

struct Examinee {
    program: Program,
    protocol: Protocol,
    time_limit: Duration,
}

/// One run of the program, judged.
struct Trial {
    case: Puzzle,
    question: String,
    run: Transcript,
    verdict: Fallible<Consensus>,
}

impl Examinee {
    /// An error here is ours, and ends the test. The program's own failure is in the verdict.
    fn ask(&self, case: &Puzzle) -> Fallible<Trial> {
        let (question, scratch) = (self.protocol.question(case)?, Scratch::new()?);
        let input = scratch.file("case");
        std::fs::write(&input, format!("{question}\n")).map_err(named::at(&input))?;
        let arguments = self.program.arguments.iter().chain([&question]).map(OsString::from).collect_vec();
        let run = self.program.run(&arguments, &input, &scratch, self.time_limit)?;
        match self.protocol.judge(case, &run) {
            Err(error) if !matches!(error, Error::Mismatch(_) | Error::Undecided(_)) => Err(error),
            verdict => Ok(Trial { case: case.clone(), question, run, verdict }),
        }
    }

    /// A wrong answer on as small a case as will show one. A hang is not worth waiting for again and again.
    fn shrink(&self, failed: Trial) -> Trial {
        let is_wrong = |trial: &Trial| matches!(trial.verdict, Err(Error::Mismatch(_)));
        if !is_wrong(&failed) {
            return failed;
        }
        let case = self.protocol.shrink(&failed.case, |smaller| self.ask(smaller).is_ok_and(|trial| is_wrong(&trial)));
        // A program that errs at random may not do so again.
        (case != failed.case).then(|| self.ask(&case).ok()).flatten().filter(is_wrong).unwrap_or(failed)
    }
}

impl Difftest {
    pub(super) fn test_program(&self, command: &str, protocol: Protocol, output: &mut Output) -> Fallible<DiffSummary> {
        let examinee = Examinee { program: Program::new(command, "--program")?, protocol, time_limit: self.timeout };
        let jobs = self.jobs.start()?;
        let cases =
            if self.input.puzzles.is_empty() { protocol.cases(self.case_options()?)? } else { self.given(protocol)? };
        let (mut summary, mut failed) = (DiffSummary::new(self.seed), None);
        let numbered = cases.iter().zip(1..).map(|(case, number)| (case, Some(f64::from(number) / cases.len() as f64)));
        batch::run(
            numbered,
            jobs,
            output,
            |case, _| examinee.ask(case),
            |trial| {
                if let Ok(trial) = &trial {
                    summary.add(&trial.verdict);
                    summary.add_time(&trial.question, trial.run.elapsed);
                }
                failed = Some(trial).filter(|trial| !trial.as_ref().is_ok_and(|trial| trial.verdict.is_ok()));
                if failed.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        )?;
        if let Some(Trial { case, question, run, verdict: Err(error) }) =
            failed.transpose()?.map(|failed| examinee.shrink(failed))
        {
            summary.describe_failure(&error, &question, Some(&run), &self.replay(&case));
        }
        Ok(summary)
    }

    fn case_options(&self) -> Fallible<CaseOptions> {
        let (mut read, mut options) = (self.input.read.options(), CaseOptions::default());
        (options.size, options.kind) = (read.size.take(), read.kind.take());
        if read != ReadOptions::default() {
            return Err(Error::Invalid(
                "--from and the rule options apply to given puzzles, not to a protocol's own".into(),
            ));
        }
        (options.seed, options.max_size) = (self.seed.unwrap_or(0), self.max_size.map(usize::from));
        options.count = self.cases.map(|count| usize::try_from(count).unwrap_or(usize::MAX));
        Ok(options)
    }

    /// The user's own cases, smallest first.
    fn given(&self, protocol: Protocol) -> Fallible<Vec<Puzzle>> {
        let (mut cases, mut notes) = (Vec::new(), Vec::new());
        for (record, _) in self.input.records() {
            let record = record?;
            protocol.question(&record.puzzle).map_err(|error| record.id.iter().fold(error, Error::at))?;
            cases.push(record.puzzle);
            notes.extend(record.notes);
        }
        notes.iter().unique().for_each(|note| diagnostics::print(&format!("note: {note}\n")));
        cases.sort_by_key(Puzzle::size);
        Ok(cases)
    }
}

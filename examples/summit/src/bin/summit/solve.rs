//! `summit solve`

use std::process::ExitCode;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use summit::{CourseError, Kind, Report, Solver};

use crate::args::Source;
use crate::{print, start};

const BAR: &str = "{spinner} [{bar:20}] {wide_msg}";
/// How often progress is written to a log, where there is no bar.
const LOG_INTERVAL: Duration = Duration::from_secs(1);

pub(crate) fn run(source: &Source, solver: &Solver) -> Result<ExitCode, String> {
    let game = start(source)?;
    if game.course().count(Kind::Goal) == 0 {
        return Err(source.explain(&CourseError::NoGoal));
    }
    // The bar hides itself unless standard error is a terminal.
    let style = ProgressStyle::with_template(BAR).map_err(|error| error.to_string())?;
    let bar = ProgressBar::new(solver.budget).with_style(style.progress_chars("=> "));
    bar.enable_steady_tick(Duration::from_millis(100));
    let mut last_note = Instant::now();
    let route = solver.solve(&game, |report| match report {
        Report::Searching(_, progress) if !bar.is_hidden() => {
            bar.set_position(progress.played);
            bar.set_message(report.to_string());
        }
        Report::Searching(..) if last_note.elapsed() < LOG_INTERVAL => {}
        _ => {
            bar.set_position(0);
            bar.set_message("searching");
            bar.suspend(|| note!("{report}"));
            last_note = Instant::now();
        }
    });
    bar.finish_and_clear();
    match route {
        Ok(inputs) => print(&inputs.to_string()).map(|()| ExitCode::SUCCESS),
        Err(failure) => {
            note!("summit: {failure}");
            Ok(ExitCode::FAILURE)
        }
    }
}

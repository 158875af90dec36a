//! The lines of a speedrunner's file that are commands to their playback tool.

use std::fmt;

use crate::plain::OneLine;

/// Commands that add no frame and press no button, in lower case.
const WITHOUT_INPUT: &str = "\
    add analogmode analoguemode assert autowatch chaptertime completeinfo console \
    endexportgameinfo endexportlibtas endexportroominfo enforcelegal enforcemaingame evallua \
    exitgame exportgameinfo exportlibtas exportroominfo filetime finishexport finishexportgameinfo \
    finishexportlibtas finishexportroominfo invoke marker midwaychaptertime midwayfiletime \
    midwayrealtime realtime recordcount requiredependency restoresettings safe set skip skipinput \
    startexport startexportgameinfo startexportlibtas startexportroominfo startrecording \
    stoprecording stunpausemode unsafe";

/// Commands that add, skip or change input in a way that only the playback tool can.
const WITH_INPUT: &str = "\
    autoinput endautoinput endstunpause gun mouse play press read saveandquitreenter \
    selectcampaign startautoinput stunpause";

/// A line of an input file that carries no input and was left out: a breakpoint, a timing line,
/// or a command such as `console load 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkippedLine {
    /// The line's number, counted from 1.
    pub line: usize,
    /// The line's text, cut after 40 characters.
    pub text: String,
}

impl fmt::Display for SkippedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, OneLine(&self.text))
    }
}

pub(super) enum Command<'a> {
    /// With the text of its count.
    Repeat(&'a str),
    EndRepeat,
    WithoutInput,
    /// With its name.
    WithInput(&'a str),
}

impl<'a> Command<'a> {
    /// The command on a trimmed line. Commas and spaces both separate its arguments.
    pub(super) fn of(line: &'a str) -> Option<Self> {
        if line.starts_with("***") {
            return Some(Self::WithoutInput);
        }
        let end = line.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(line.len());
        let (name, rest) = line.split_at(end);
        let is_in = |list: &str| list.split(' ').any(|known| known.eq_ignore_ascii_case(name));
        match name {
            "" => None,
            _ if is_in("repeat") => Some(Self::Repeat(rest.trim_matches(super::parse::is_gap))),
            _ if is_in("endrepeat") => Some(Self::EndRepeat),
            _ if is_in(WITHOUT_INPUT) => Some(Self::WithoutInput),
            _ => is_in(WITH_INPUT).then_some(Self::WithInput(name)),
        }
    }
}

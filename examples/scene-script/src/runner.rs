use pixelstep::BodyKind;

use crate::Failure;
use crate::shapes::Shapes;
use crate::state::State;
use crate::words::Words;

/// Carries out a script, one line at a time.
#[derive(Clone, Debug, Default)]
pub struct Runner {
    state: State,
    saved: Option<State>,
    /// These are no part of the world, so they outlast a `restore`.
    shapes: Shapes,
}

impl Runner {
    /// Carries out one line, and gives what it prints.
    ///
    /// # Errors
    ///
    /// If the line cannot be read or carried out.
    pub fn run_line(&mut self, line: &str) -> Result<String, Failure> {
        let mut words = Words(line.trim_start_matches('\u{feff}').split_whitespace());
        let mut out = String::new();
        match words.0.next() {
            None => {}
            Some(comment) if comment.starts_with('#') => return Ok(out),
            Some(_) if line.contains(char::REPLACEMENT_CHARACTER) => {
                return Err("the line is not UTF-8 text".into());
            }
            Some(command) => self.run(command, &mut words, &mut out)?,
        }
        words.end().map(|()| out)
    }

    fn run(&mut self, command: &str, words: &mut Words, out: &mut String) -> Result<(), Failure> {
        let Self { state, saved, shapes } = self;
        match command {
            "rounding" => state.choose_rounding(words)?,
            "wrap" => state.wrap(words)?,
            "shape" => shapes.add_drawn(words)?,
            "slope" => shapes.add_slope(words)?,

            "actor" => state.spawn(BodyKind::Actor, words, shapes)?,
            "solid" => state.spawn(BodyKind::Solid, words, shapes)?,
            "trigger" => state.spawn(BodyKind::Trigger, words, shapes)?,
            "grid" => state.spawn(BodyKind::Grid, words, shapes)?,

            "move" | "step" | "convey" => state.move_body(command, words, out)?,
            "snap" => state.snap(words, out)?,
            "nudge" => state.nudge(words, out)?,

            "place" | "teleport" | "remove" | "disable" | "enable" | "filter" | "attach"
            | "detach" => state.change_body(command, words)?,
            "drop" | "ride" | "gravity" | "follow" => state.change_actor(command, words)?,
            "oneway" => state.set_one_way_face(words)?,
            "fill" => state.fill(words)?,
            "tile" => state.set_tile(words, shapes)?,

            "show" => state.show(words, out)?,
            "detect" => state.detect(words, out)?,
            "ground" => state.ground(words, out)?,
            "probe" => state.probe(words, out)?,
            "surface" => state.surface(words, out)?,
            "lift" => state.lift(words, out)?,

            "frame" => state.end_frame(out)?,
            "save" => *saved = Some(state.clone()),
            "restore" => state.clone_from(saved.as_ref().ok_or("nothing has been saved")?),
            _ => return Err(format!("{command:?} is no command").into()),
        }
        Ok(())
    }
}

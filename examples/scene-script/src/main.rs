//! Runs a scene script and prints what happens. `docs/scene-script.md` has the format.

use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;
use std::{env, fs};

use scene_script::Runner;

const USAGE: &str = "usage: scene-script FILE

Runs the commands in FILE (- for standard input), one a line, and prints what happens:

  world   rounding half-up | wrap x|y START PERIOD | frame | save | restore
  masks   shape C ROW/ROW/... | slope C W H SIDE A B          both: [oneway=SIDE]
  add     actor N X Y W H [blocking] [pusher] [pushable] [bullet] [hurtbox=X,Y,W,H]
                          [gravity=SIDE] [climb=PIXELS] [stick=PIXELS]
          solid N X Y W H [oneway=SIDE] [shape=C] [parent=N]
          grid N X Y CW CH ROW/ROW/... [moving] [parent=N]
          trigger N X Y W H [bullet] [hurtboxes] [parent=N]   all four: [layer=L] [mask=M]
  move    move N x|y AMOUNT | step N x|y PIXELS | convey N x|y AMOUNT
                          [mask=M] [ignoring=N] [stopping] [riders=all|none]
          snap N SIDE LIMIT | nudge N LIMIT | place N X Y | teleport N DX DY
  change  remove N | disable N | enable N | filter N LAYER MASK | attach N PARENT | detach N
          drop N on|off | ride N SIDE|none [solid] | gravity N SIDE | follow N CLIMB STICK
          oneway N SIDE|none | fill N X Y W H on|off | tile N COLUMN ROW C
  ask     show N... | detect N DX DY | ground N | probe N SIDE PIXELS
          surface N SIDE REACH | lift N

SIDE is up, down, left or right.";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [flag] if flag == "--help" || flag == "-h" => {
            print(&mut io::stdout(), &format!("{USAGE}\n"))
        }
        [path] => run(path.as_ref()),
        _ => Err(USAGE.to_owned()),
    };
    outcome.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(path: &std::path::Path) -> Result<(), String> {
    let bytes = read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut runner = Runner::default();
    for (number, line) in (1..).zip(lines(&text)) {
        let printed = runner
            .run_line(line)
            .map_err(|error| format!("{}:{number}: {error}", path.display()))?;
        print(&mut out, &printed)?;
    }
    out.flush().or_else(unless_closed)
}

/// Splits at LF, CRLF and a lone CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

fn read(path: &std::path::Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path.as_os_str() == "-" {
        io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        fs::read(path)
    }
}

fn print(out: &mut impl Write, text: &str) -> Result<(), String> {
    out.write_all(text.as_bytes()).or_else(unless_closed)
}

/// A reader that has seen enough, such as `head`, is no failure.
fn unless_closed(error: io::Error) -> Result<(), String> {
    if error.kind() == io::ErrorKind::BrokenPipe {
        Ok(())
    } else {
        Err(format!("cannot write: {error}"))
    }
}

//! The snapshot assertion. Only the macro names `insta`, so this crate does not depend on it, and a
//! game's tests use the version that they have.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, fs, io, thread};

use crate::{Comparison, Text, Trace};

/// Asserts that a trace matches its snapshot, and explains a mismatch in words and in a picture.
///
/// It takes a [`Trace`](crate::Trace) or a [`Text`](crate::Text), with or without a name in front.
/// The assertion is `insta::assert_snapshot!`, so snapshots are stored and reviewed as any others
/// are, and the test's crate must depend on `insta` 1.49 or later. After `insta`'s own report, a
/// mismatch prints the [summary](crate::Comparison) and the path of a page that plays both runs.
/// The page is written to `trace-pages` in Cargo's build folder.
///
/// ```no_run
/// use pixelstep::trace::{Trace, assert_trace};
///
/// # let trace = Trace::new();
/// assert_trace!(trace);
/// assert_trace!("first_room", trace.text().short().decimals(2));
/// ```
#[macro_export]
#[doc(alias = "snapshot")]
macro_rules! assert_trace {
    ($trace:expr $(,)?) => {
        $crate::assert_trace!(::insta::internals::AutoName, $trace)
    };
    ($name:expr, $trace:expr $(,)?) => {
        // A `match` keeps the temporaries of `$trace` alive.
        match &$trace.__text() {
            text => {
                /// Leaves the verdict to the comparator that was set before.
                struct Observer(::std::boxed::Box<dyn ::insta::Comparator>, $crate::__Mismatch);

                impl Observer {
                    fn note(&self, matches: bool, old: &::insta::Snapshot) -> bool {
                        if let (false, Some(text)) = (matches, old.as_text()) {
                            self.1.set(old.snapshot_name(), text.to_string());
                        }
                        matches
                    }
                }

                impl ::insta::Comparator for Observer {
                    fn matches(&self, old: &::insta::Snapshot, new: &::insta::Snapshot) -> bool {
                        self.note(self.0.matches(old, new), old)
                    }

                    fn matches_fully(
                        &self,
                        old: &::insta::Snapshot,
                        new: &::insta::Snapshot,
                    ) -> bool {
                        self.note(self.0.matches_fully(old, new), old)
                    }

                    fn dyn_clone(&self) -> ::std::boxed::Box<dyn ::insta::Comparator> {
                        ::std::boxed::Box::new(Observer(self.0.dyn_clone(), self.1.clone()))
                    }
                }

                let name = $name;
                let reporter = $crate::__Reporter::new(text, ::std::module_path!());
                let mut settings = ::insta::Settings::clone_current();
                let observer = Observer(settings.comparator().dyn_clone(), reporter.mismatch());
                settings.set_comparator(::std::boxed::Box::new(observer));
                let _scope = settings.bind_to_scope();
                ::insta::assert_snapshot!(name, text, ::std::stringify!($trace));
            }
        }
    };
}

/// Where the macro's comparator leaves the name and the text of a snapshot that does not match.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Mismatch(Arc<Mutex<Option<NameAndText>>>);

type NameAndText = (Option<String>, String);

impl Mismatch {
    pub fn set(&self, name: Option<&str>, text: String) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) =
            Some((name.map(str::to_owned), text));
    }

    fn take(&self) -> Option<NameAndText> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// Reports when it is dropped. That is after `insta` has printed its long diff and panicked, so
/// the summary is what is left on the screen.
#[doc(hidden)]
#[derive(Debug)]
pub struct Reporter<'a> {
    text: &'a Text<'a>,
    module: &'static str,
    mismatch: Mismatch,
}

impl<'a> Reporter<'a> {
    pub fn new(text: &'a Text<'a>, module: &'static str) -> Self {
        Self { text, module, mismatch: Mismatch::default() }
    }

    pub fn mismatch(&self) -> Mismatch {
        self.mismatch.clone()
    }

    /// The summary and the page. The new run goes through its text too, so that both runs are
    /// rounded and split into columns alike.
    fn explain(&self, old: &str) -> (String, String) {
        let read = |text: &str| text.parse::<Trace>();
        match (read(old), read(&self.text.to_string()), read(&self.text.in_full().to_string())) {
            (Ok(old), Ok(new), Ok(full)) => {
                let comparison = Comparison::new(&old, &new, &full, self.text.trace);
                (comparison.to_string(), comparison.to_html())
            }
            (Err(error), ..) => self.alone(&format!("The old snapshot is not a trace ({error}).")),
            (_, Err(error), _) | (.., Err(error)) => {
                self.alone(&format!("The new text cannot be read back ({error})."))
            }
        }
    }

    fn alone(&self, reason: &str) -> (String, String) {
        (format!("{reason}\n"), self.text.trace.picture().to_html())
    }
}

impl Drop for Reporter<'_> {
    fn drop(&mut self) {
        let (name, (summary, page)) = match self.mismatch.take() {
            Some((name, old)) => (name, self.explain(&old)),
            None if thread::panicking() => {
                (None, self.alone("There is no snapshot to compare with."))
            }
            None => return,
        };
        let name = name.or_else(|| Some(thread::current().name()?.rsplit("::").next()?.to_owned()));
        match save(&format!("{}::{}", self.module, name.unwrap_or_default()), &page) {
            Ok(path) => eprintln!("\n{summary}Watch it in a browser: {}", path.display()),
            Err(error) => eprintln!("\n{summary}The page could not be written: {error}"),
        }
    }
}

fn save(name: &str, page: &str) -> io::Result<PathBuf> {
    // A test runs as target/debug/deps/NAME.
    let program = env::current_exe()?;
    let beside = program.parent().unwrap_or(Path::new("."));
    let folder =
        beside.parent().filter(|_| beside.ends_with("deps")).unwrap_or(beside).join("trace-pages");
    fs::create_dir_all(&folder)?;
    let is_safe = |c: char| c.is_alphanumeric() || c == '-';
    let path = folder.join(name.replace(|c| !is_safe(c), "_") + ".html");
    fs::write(&path, page)?;
    Ok(path)
}

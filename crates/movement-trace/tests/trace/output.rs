use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use movement_trace::OutputFile;

const NO_INPUTS: [&str; 0] = [];

/// An empty folder, and the path of a file in it that holds "old".
fn old_file() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let (folder, path) = old_file();
    let file = OutputFile::new(&path, NO_INPUTS).unwrap();
    let error =
        file.write_with(|out| out.write_all(&[0; 100_000]).and(Err(io::Error::other("full"))));
    assert_eq!(error.unwrap_err().to_string(), format!("cannot write {}: full", path.display()));
    assert_eq!(
        (fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
        ("old".into(), 1)
    );
    file.write("new").unwrap();
    assert_eq!(
        (fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
        ("new".into(), 1)
    );
}

#[test]
fn an_input_is_refused_under_any_name_and_so_is_a_folder() {
    let (folder, path) = old_file();
    let twin = folder.path().join("twin");
    fs::hard_link(&path, &twin).unwrap();
    let refusal = |output: PathBuf| OutputFile::new(output, [&path]).unwrap_err().kind();
    assert_eq!(refusal(folder.path().join("./run.gif")), ErrorKind::InvalidInput);
    assert_eq!(refusal(twin), ErrorKind::InvalidInput);
    assert_eq!(refusal(folder.path().into()), ErrorKind::IsADirectory);
    assert_eq!(refusal(folder.path().join("missing/run.gif")), ErrorKind::NotFound);
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, path) = old_file();
    let link = folder.path().join("link");
    symlink(&path, &link).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    OutputFile::new(&link, NO_INPUTS).unwrap().write("new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&path).unwrap(), b"new");
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
}

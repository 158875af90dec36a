// Choosing what to play: a chapter, a room of it, the editor's room, or dropped files.
import { $, all, attempt, element } from "./dom.js";

const MOST_BYTES = 64 << 20;

export function connectLevels(game) {
  const [editor, rooms, report] = [$("#editor"), $("#rooms"), $("#level-error")];

  let shownSource, shownRoom;
  function showLevel() {
    [shownSource, shownRoom] = [game.source_name(), undefined];
    const names = game.room_names();
    rooms.replaceChildren(...names.map((name) => new Option(name.replaceAll("_", " "), name)));
    rooms.hidden = names.length < 2;
    $("#warnings").replaceChildren(...game.warnings().map((text) => element("li", {}, text)));
    for (const button of all("[data-source]")) {
      button.ariaPressed = button.dataset.source === game.source_name();
    }
  }

  function load(action) {
    const isLoaded = attempt(report, action);
    if (isLoaded) showLevel();
    return isLoaded;
  }

  const playEditor = () => (editor.ariaInvalid = !load(() => game.play_text(editor.value)));
  editor.oninput = playEditor;
  for (const button of all("[data-source]")) {
    const { source } = button.dataset;
    button.onclick = source === "editor" ? playEditor : () => load(() => game.play_chapter(+source));
  }
  rooms.onchange = () => load(() => game.play_room(rooms.value));
  $("#restart").onclick = () => load(() => game.restart());

  connectFiles(async (files) => {
    try {
      const contents = await read(files);
      contents.forEach((bytes, index) => game.add_file(files[index].name, bytes));
    } catch (error) {
      report.textContent = error.message;
      return;
    }
    if (load(() => game.play_files())) $("#game").focus();
  });

  return () => {
    if (shownSource !== game.source_name()) showLevel();
    if (shownRoom !== game.room_name()) rooms.value = game.room_name();
    shownRoom = game.room_name();
  };
}

// Calls `take` with the files that are dropped on the page or chosen with its button.
function connectFiles(take) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  document.ondragover = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("is-dropping");
  };
  document.ondragleave = () => document.body.classList.remove("is-dropping");
  document.ondrop = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("is-dropping");
    take([...event.dataTransfer.files]);
  };
  $("#choose").onclick = () => $("#files").click();
  $("#files").onchange = ({ target }) => {
    take([...target.files]);
    // So that the same file can be chosen again after an edit.
    target.value = "";
  };
}

async function read(files) {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) {
    throw new Error(`the files must be under ${MOST_BYTES >> 20} MiB in all`);
  }
  const bytesOf = async (file) => {
    try {
      return new Uint8Array(await file.arrayBuffer());
    } catch {
      throw new Error(`${file.name}: cannot be read; if it is a folder, drop the files in it`);
    }
  };
  return Promise.all(files.map(bytesOf));
}

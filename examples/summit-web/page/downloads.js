// The replay, the files that it needs, and the command that plays it.
import { $, all, element, setText } from "./dom.js";

export function connectDownloads(game) {
  const files = {
    "replay.txt": () => game.replay_file(),
    "room.txt": () => game.room_file(),
    "tuning.toml": () => game.tuning_file(),
  };
  for (const button of all("[data-download]")) {
    const name = button.dataset.download;
    button.onclick = () => {
      const href = URL.createObjectURL(new Blob([files[name]()], { type: "application/octet-stream" }));
      element("a", { href, download: name }).click();
      URL.revokeObjectURL(href);
    };
  }

  return () => {
    const command = game.command();
    setText($("#command"), command ?? "");
    $("#command").hidden = $("[data-download='replay.txt']").disabled = !command;
    $("#retuned").hidden = Boolean(command);
    $("[data-download='room.txt']").disabled = game.source_name() !== "editor";
  };
}

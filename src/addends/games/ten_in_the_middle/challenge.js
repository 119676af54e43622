/** A challenger says what the dice really make. This loads when somebody first challenges. */

import { dialog, h } from "/static/dom.js";
import { NumberPad } from "/static/learn/number-pad.js";
import { loadStyles } from "/static/learn/tools.js";
import { die } from "/static/table/pieces.js";
import { say } from "/static/table/speech.js";
import { added, sign } from "/static/table/sums.js";

const QUESTION = "What do they really make?";

loadStyles("/static/learn/learn.css");

/**
 * @param {import("/static/table/scene.js").Scene<import("./table.js").TenInTheMiddle>} scene
 * @param {number} seat
 */
export function askForTotal({ table, view }, seat) {
  if (document.querySelector(".challenge")) return;
  const pad = new NumberPad("Challenge", (total) => {
    close();
    table.send(seat, `challenge ${total}`);
  });
  const takes = view.on_show.map((faces) => h("p", { class: "take" }, added(faces.map(die))));
  const body = h(
    "div",
    { class: "challenge" },
    h("div", { class: "challenge-sum" }, h("div", {}, takes), sign("="), pad.entry),
    pad.element,
  );

  const stopWatching = table.on("shown", () => table.scene?.can("challenge", seat) || close());
  const { element, close } = dialog({ title: QUESTION, body, onClose: stopWatching });
  element.addEventListener("keydown", (event) => pad.hear(event));
  say(QUESTION);
}

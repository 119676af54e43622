/** A challenger says what the dice really make. This loads when somebody first challenges. */

import { button, dialog, h } from "/static/dom.js";
import { die } from "/static/table/pieces.js";
import { say } from "/static/table/speech.js";
import { added, sign } from "/static/table/sums.js";

const QUESTION = "What do they really make?";
const LONGEST_TOTAL = 3;

/**
 * @param {import("/static/table/scene.js").Scene<import("./table.js").TenInTheMiddle>} scene
 * @param {number} seat
 */
export function askForTotal({ table, view }, seat) {
  if (document.querySelector(".challenge")) return;
  let typed = "";
  const entry = h("output", { class: "challenge-total", "aria-label": "Your total" }, "?");
  const submit = () => {
    if (!typed) return;
    close();
    table.send(seat, `challenge ${Number(typed)}`);
  };
  const confirm = button("check", "Challenge", submit, "round primary");
  confirm.setAttribute("aria-disabled", "true");

  /** @param {string} key A digit, or Backspace. */
  const press = (key) => {
    typed = key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, LONGEST_TOTAL);
    entry.textContent = typed || "?";
    confirm.setAttribute("aria-disabled", String(!typed));
  };
  /** @param {string} digits */
  const keys = (digits) => [...digits].map((digit) => button("", digit, () => press(digit)));
  const rubOut = button("back", "Rub out", () => press("Backspace"), "round");
  const takes = view.on_show.map((faces) => h("p", { class: "take" }, added(faces.map(die))));
  const body = h(
    "div",
    { class: "challenge" },
    h("div", { class: "challenge-sum" }, h("div", {}, takes), sign("="), entry),
    h("div", { class: "challenge-keys" }, keys("12345"), rubOut, keys("67890"), confirm),
  );

  const stopWatching = table.on("shown", () => table.scene?.can("challenge", seat) || close());
  const { element, close } = dialog({ title: QUESTION, body, onClose: stopWatching });
  element.addEventListener("keydown", ({ key }) => {
    if (!/^(\d|Backspace)$/.test(key)) return;
    press(key);
    confirm.focus();
  });
  say(QUESTION);
}

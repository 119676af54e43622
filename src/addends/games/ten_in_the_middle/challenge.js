/** A challenger says what the dice really make. The next roll waits while their pad is open. */

import { NumberPad } from "/static/learn/number-pad.js";
import { added, dialog, die, h, patch, say, sign, speaker, tr } from "/static/table/index.js";

const QUESTION = tr("What is it?");

/**
 * @param {import("/static/table/index.js").Scene<import("./view.js").TenInTheMiddleView>} scene
 * @param {number} seat
 */
export function askForTotal({ table, view }, seat) {
  if (document.querySelector(".challenge")) return;
  const body = h("div", { class: "challenge" });
  const pad = new NumberPad(draw);
  let refused = "";

  function draw() {
    const takes = view.on_show.map((faces) => h("p", { class: "take" }, added(faces.map(die))));
    patch(
      body,
      refused && h("p", { class: "notice red" }, refused),
      h(
        "div",
        { class: "challenge-sum" },
        h("div", {}, takes),
        sign("="),
        pad.entry(),
        speaker(() => refused || QUESTION),
      ),
      pad.keys(tr("Challenge"), challenge),
    );
  }

  /** @param {number} total */
  async function challenge(total) {
    await table.source.send?.(seat, `challenge ${total}`);
    if (!table.refusal) return close();
    refused = table.refusal.message;
    pad.typed = "";
    draw();
  }

  const follow = () => table.scene?.can("challenge", seat) || close();
  function onClose() {
    table.followers.delete(follow);
    if (table.scene?.can("challenge", seat))
      table.source.request?.({ type: "check", seat, open: false });
  }

  draw();
  const { close } = dialog({ title: QUESTION, body, kind: "challenging", onClose });
  table.followers.add(follow);
  table.source.request?.({ type: "check", seat });
  say(QUESTION);
}

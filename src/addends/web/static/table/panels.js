/** The moments when the table stops to show something: the cut, a round's scoring, the result. */

import { h } from "/static/dom.js";
import { tr, trc } from "/static/language.js";
import { speaker } from "/static/speech.js";
import { picture } from "./pictures.js";
import { flag, gladFor, named, token } from "./players.js";
import { captioned, command } from "./scene.js";
import { signed } from "./sums.js";

/** @import { Child } from "/static/dom.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Player } from "./types.js" */
/** @typedef {{head: Child, guest?: Child, foot?: Child}} PanelParts `guest` is the tutor's. */

/** @param {Scene} scene @param {string} symbol @param {string} label */
const closing = ({ table }, symbol, label) =>
  command("close", captioned(symbol, label), () => table.closePanel(), {
    class: "button action next",
  });

/** @param {Scene} scene @returns {PanelParts} */
export function openingPanel(scene) {
  const { players, table, view } = scene;
  const draws = players.map((player, seat) => {
    const faces = view.opening?.tries.flat().filter(([who]) => who === seat) ?? [];
    const tries = faces.slice(-3).map(([, face]) => table.game.piece(face));
    const won = seat === view.opening?.seat;
    return h(
      "li",
      { class: won ? "contestant chosen" : "contestant" },
      won && flag("star", tr("Chosen")),
      h("span", { class: "tries" }, tries),
      named(player),
    );
  });
  const title = (scene.latest("Opened") && table.news[0]) || tr("Who starts?");
  return {
    head: [h("h2", { class: "named" }, title), h("ul", { class: "contestants" }, draws)],
    foot: [speaker(() => title), closing(scene, "play", trc("start a game", "Play"))],
  };
}

/**
 * @param {Scene} scene
 * @param {number[]} asking The seats that have yet to work out their points, in turn.
 * @returns {PanelParts | undefined}
 */
export function scoringPanel(scene, asking) {
  const { players, view, table } = scene;
  const scoring = table.game.scoring?.(view, players);
  if (!scoring) return undefined;
  const rows = scoring.rows.map(({ working, points, total }, seat) => {
    const hidden = asking.includes(seat);
    return h(
      "li",
      { class: seat === asking[0] ? "scored asked" : "scored" },
      h("span", { class: "scorer" }, named(players[seat])),
      h(
        "span",
        { class: "counted" },
        working(hidden),
        h("b", { class: "points" }, hidden ? "?" : signed(points)),
      ),
      token(table.game.score.picture, tr("Total"), hidden ? "?" : signed(total), "score"),
    );
  });
  const onward = view.outcome ? tr("Who won?") : tr("Next round");
  const title = tr("Round {round}", { round: scoring.round });
  const said = scoring.rows.map(({ points }, seat) =>
    tr("{name}: {label}", { name: players[seat].name, label: signed(points) }),
  );
  return {
    head: [
      h("h2", {}, title),
      scoring.note && h("p", { class: "note named" }, scoring.note),
      h("ul", { class: asking.length ? "scoring asking" : "scoring" }, rows),
    ],
    guest: asking.length > 0 && table.tutor?.ownScore?.(asking[0]),
    foot: !asking.length && [
      speaker(() => `${[title, ...said].join(". ")}.`),
      !view.outcome && table.gaps?.offer("action"),
      closing(scene, "next", onward),
    ],
  };
}

/**
 * @param {Scene} scene
 * @param {number | undefined} recapped Whose recap is open.
 * @param {(seat: number) => void} toggleRecap
 * @returns {PanelParts}
 */
export function resultPanel({ players, view, frame, prompt, table, own }, recapped, toggleRecap) {
  const { score } = table.game;
  const winners = view.outcome?.winners ?? [];
  const won = own.some((seat) => winners.includes(seat));
  const wonAlone = won && own.length === 1 && winners.length === 1;
  const title = wonAlone ? [tr("You win!")] : [own.length > 0 && !won && tr("Good game!"), prompt];
  const places = players.map((player, seat) =>
    h(
      "li",
      { class: winners.includes(seat) ? "contestant winner" : "contestant" },
      winners.includes(seat)
        ? flag("crown", tr("Winner"))
        : own.includes(seat) && flag("heart", tr("Well played")),
      named(player, gladFor(winners, seat)),
      token(score.picture, score.word, signed(view.scores[seat]), "score"),
    ),
  );
  const grown = frame.grown ?? (() => null);
  const recaps = own.map((seat) =>
    command("recap", named(players[seat]), () => toggleRecap(seat), {
      "data-key": seat,
      "aria-label": tr("How {name} did", { name: players[seat].name }),
      "aria-pressed": seat === recapped,
    }),
  );
  return {
    head: [
      h("h2", { class: "named" }, title.filter(Boolean).join(" ")),
      h("ul", { class: "contestants" }, places),
      h("div", { class: "gardens" }, (recapped === undefined ? own : [recapped]).map(grown)),
      own.length > 1 && h("div", { class: "recaps" }, picture("sprout"), recaps),
    ],
    guest: recapped !== undefined && table.tutor?.recap(recapped),
    foot: [table.gaps?.offer("action"), frame.afterwards],
  };
}

/**
 * Lies over the hand until the right child has the device.
 * @param {Player} player
 * @param {() => void} uncover
 */
export function passCover(player, uncover) {
  const content = [picture("device"), picture("next"), named(player), picture("eye")];
  const label = tr("Pass to {name}", { name: player.name });
  return command("uncover", content, uncover, { class: "button cover next", "aria-label": label });
}

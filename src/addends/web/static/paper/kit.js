/** A game's Print page, which shows the quantities as the choices change. */

import { api, messageOf } from "/static/api.js";
import { find, h, patch } from "/static/dom.js";
import { tr } from "/static/language.js";
import { RulesPicker } from "/static/setup/rules.js";
import { printerChoices } from "./printer.js";

/** @typedef {{ seating: string, copies: { title: string, count: number }[], things: string[] }} Quantities */

const form = find("#kit", HTMLFormElement);
const players = find("#players", HTMLSelectElement);
const pupils = find("#pupils", HTMLInputElement);
const summary = find("#quantities");
const { game, preset = "", options = "" } = form.dataset;
const parts = [...find(".parts").querySelectorAll("input")];

/** @param {RulesPicker} rules */
function query(rules) {
  const wanted = new URLSearchParams({ players: players.value, preset: rules.preset });
  if (pupils.value) wanted.set("pupils", pupils.value);
  for (const rule of Object.entries(rules.houseRules)) wanted.append("option", rule.join("="));
  for (const part of parts) if (part.checked) wanted.append("part", part.value);
  return wanted;
}

/** @param {Quantities} quantities */
function described({ seating, copies, things }) {
  /** @param {string[]} items */
  const list = (items) =>
    h(
      "ul",
      {},
      items.map((item) => h("li", {}, item)),
    );
  return [
    h("p", {}, h("strong", {}, seating)),
    list(copies.map(({ title, count }) => `${count} × ${title}`)),
    things.length > 0 && [h("h3", {}, tr("To gather")), list(things)],
  ];
}

/** @param {string} message */
const warning = (message) => h("p", { class: "notice orange" }, message);

let latest = "";

/** @param {RulesPicker} rules */
async function showQuantities(rules) {
  const nothing = parts.some((part) => part.checked)
    ? ""
    : tr("Choose at least one part to print.");
  parts[0].setCustomValidity(nothing);
  const problem = nothing || pupils.validationMessage;
  const asked = problem || `/api/print/${game}?${query(rules)}`;
  if (asked === latest) return;
  latest = asked;
  const shown = problem
    ? warning(problem)
    : await api(asked).then(described, (e) => warning(messageOf(e)));
  if (asked === latest) patch(summary, shown);
}

async function start() {
  const rules = new RulesPicker(await api(`/api/games/${game}`), preset);
  rules.load(JSON.parse(options), Number(players.value));
  find("#rules").replaceChildren(rules.element);
  players.addEventListener("change", () => rules.setPlayers(Number(players.value)));
  for (const type of ["input", "change", "click"]) {
    form.addEventListener(type, () => showQuantities(rules));
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!(rules.reportValidity() && form.reportValidity())) return;
    const wanted = query(rules);
    for (const { name, value } of printerChoices()) wanted.set(name, value);
    if (find("[name=duplex]", HTMLInputElement).checked) wanted.set("duplex", "true");
    window.open(`/print/${game}/kit.pdf?${wanted}`);
  });
  await showQuantities(rules);
}

start().catch((error) => patch(summary, warning(messageOf(error))));

/** How people on other devices get to this table: a code, a link and a QR code. */

import { api, messageOf } from "/static/api.js";
import { button, h, icon, patch, toast } from "/static/dom.js";
import { tr } from "/static/language.js";
import { forGrownUps } from "/static/setup/controls.js";

/** @typedef {{ code: string, url: string, shared: boolean, can_share: boolean }} Invitation */

/** @param {string} code */
export function invitePanel(code) {
  const panel = h("div", { class: "invite stack centred", tabindex: -1 });
  const base = `/api/tables/${code}`;

  async function load() {
    try {
      /** @type {Invitation} */
      const invitation = await api(`${base}/invite`);
      patch(panel, invitation.shared ? ways(invitation, base) : sharingIsOff(invitation, share));
    } catch (error) {
      patch(panel, h("p", {}, messageOf(error)), button("again", tr("Try again"), load));
    }
  }

  async function share() {
    await api("/api/sharing", { on: true }).catch((error) => toast(messageOf(error)));
    await load();
    panel.focus();
  }

  load();
  return panel;
}

/**
 * @param {Invitation} invitation
 * @param {string} base
 */
function ways({ code, url }, base) {
  const { host } = new URL(url);
  const letters = [...code].map((letter) => h("span", {}, letter));
  const spelled = tr("Code {letters}", { letters: [...code].join(" ") });
  return [
    h(
      "p",
      { class: "row centred" },
      icon("globe"),
      h("span", { class: "visually-hidden" }, tr("Go to this address, and type the code:")),
      h("strong", { class: "address" }, host),
    ),
    h("p", { class: "code-tiles", role: "img", "aria-label": spelled }, letters),
    h("img", {
      class: "qr",
      src: `${base}/qr.svg`,
      alt: tr("QR code for {address}", { address: url }),
    }),
    forGrownUps(
      linkCopier(url),
      h("a", { class: "button small quiet", href: "/check" }, icon("wifi"), tr("Can’t connect?")),
    ),
  ];
}

/** @param {string} url */
function linkCopier(url) {
  const link = h("input", { value: url, readonly: true, "aria-label": tr("Link to this table") });
  function copy() {
    link.select();
    // The clipboard API does not exist on plain HTTP.
    const copied = document.execCommand("copy");
    toast([
      icon(copied ? "check" : "info"),
      copied ? tr("Link copied") : tr("Copy the selected link."),
    ]);
  }
  return h("div", { class: "link-copier" }, link, button("link", tr("Copy"), copy, "small"));
}

/**
 * @param {Invitation} invitation
 * @param {() => unknown} share
 */
function sharingIsOff({ can_share }, share) {
  const command = h("code", {}, "addends serve --share");
  return [
    h("img", { src: "/static/art/join.svg", alt: "", width: 240, height: 130 }),
    h("p", {}, tr("Ask a grown-up.")),
    forGrownUps(
      h("p", {}, tr("Sharing is off, so other devices can’t reach this computer yet.")),
      can_share && button("wifi", tr("Turn on sharing"), share, "sunny big"),
      can_share && h("p", { class: "hint" }, tr("Anyone on this network can then open the games.")),
      h("p", { class: "hint" }, tr("This command starts Addends with sharing on:"), " ", command),
    ),
  ];
}

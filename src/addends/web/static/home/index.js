import { find } from "/static/dom.js";
import { tr } from "/static/language.js";
import "./erased.js";
import { readPage } from "./read-aloud.js";

// The Back button can bring back a page whose list of unfinished games is out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

readPage(find(".welcome"), tr("Tap a picture."));

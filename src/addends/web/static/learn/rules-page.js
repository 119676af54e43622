/** The rule page. */

import { settings } from "/static/settings.js";
import { addSpeakers, drawPieces } from "./rules.js";

document.documentElement.dataset.dice = settings.get("numerals") ? "numerals" : "pips";
drawPieces(document);
addSpeakers(document);

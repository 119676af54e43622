import "./erased.js";

// The Back button can bring back a page whose list of unfinished games is out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

/** Gentle sounds, synthesized so that there is nothing to download. */

import { settings } from "/static/settings.js";

/** @typedef {[semitone: number, start: number, length: number]} Note Semitones above middle C. */

/**
 * @param {number[]} semitones
 * @param {number} step
 * @param {number} length
 * @returns {Note[]}
 */
const run = (semitones, step, length) => semitones.map((note, i) => [note, i * step, length]);

const TUNES = {
  tap: run([19], 0, 0.06),
  untap: run([14], 0, 0.06),
  card: run([7, 12], 0.04, 0.07),
  roll: run([2, 9, -1, 7, 4], 0.055, 0.04),
  place: run([-5], 0, 0.12),
  turn: run([12, 19], 0.13, 0.3),
  right: run([12, 16, 19, 24], 0.075, 0.28),
  wrong: run([2, -1], 0.14, 0.22),
  round: run([7, 12, 16, 12, 19], 0.11, 0.3),
  win: run([12, 12, 16, 19, 24, 19, 24, 28], 0.12, 0.42),
  end: run([16, 12, 14, 19], 0.17, 0.45),
};

/** @typedef {keyof typeof TUNES} Sound */

/** @type {AudioContext | undefined} */
let audio;
let allowed = true;

/** A teacher can turn a table's sound off, whatever this device remembers. @param {boolean} on */
export function allowSound(on) {
  allowed = on;
}

const wanted = () => allowed && !settings.get("muted") && "AudioContext" in window;

function startAudio() {
  if (!wanted()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

// Browsers start audio only from a tap or a key press. The first start is slow, so the tap goes first.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (audio ? startAudio() : setTimeout(startAudio)), true);
}

/** @param {Sound} name */
export function play(name) {
  if (!wanted() || audio?.state !== "running" || document.hidden) return;
  for (const [semitone, start, length] of TUNES[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, {
      type: "triangle",
      frequency: 261.63 * 2 ** (semitone / 12),
    });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.14, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** A table's motion, sound and marks of help, which load after it is first drawn. */

export { withJoining } from "./joining.js";
export { markFitting, markMove, markSecondThoughts } from "./marks.js";
export { confetti, wiggle, withMotion } from "./motion.js";
export { PointingHand } from "./pointing.js";
export { play } from "./sound.js";

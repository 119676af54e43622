"""A test machine has no voices, so this stands in for an iPad's, and notes what it would say."""

FAKE_VOICE = """
window.spoken = [];
window.voicesUsed = new Set();
window.voices = [
  ["Cloud", "cloud", "en-US", false],
  ["Nube", "cloud", "es-MX", false],
  ["Albern", "com.apple.speech.synthesis.voice.Albert", "en-US", true],
  ["Abuela", "com.apple.eloquence.es-MX.Grandma", "es-MX", true],
  ["Daniel", "com.apple.voice.compact.en-GB.Daniel", "en-GB", true],
  ["Samantha", "com.apple.voice.compact.en-US.Samantha", "en-US", true],
  ["Mónica", "com.apple.voice.compact.es-ES.Monica", "es_ES", true],
].map(([name, voiceURI, lang, localService]) =>
  ({ name, voiceURI, lang, localService, default: true }));
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
{
  let asked = 0, unlocked = false;
  // As in Safari 15, the list comes late, and there is no event to say so.
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => (asked++ ? voices : []),
    speak(utterance) {
      unlocked ||= window.event?.isTrusted && ["click", "keydown"].includes(window.event.type);
      if (!unlocked) return;
      voicesUsed.add(utterance.voice?.name);
      if (!utterance.text) return;
      spoken.push(utterance.text);
      queueMicrotask(() => utterance.onstart?.());
    },
    cancel() {},
  } });
}
"""


def wait_until_spoken(page, words):
    page.wait_for_function("(words) => spoken.join(' ').includes(words)", arg=words)


def speaker_in(part):
    return part.get_by_role("button", name="Read this out")

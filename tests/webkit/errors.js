/** Runs first on every page, since WebKit's driver does not pass its console on. */

{
  const note = (text) => {
    sessionStorage.errors = `${sessionStorage.errors ?? ""}${location.pathname}: ${text}\n`;
  };
  const failed = ({ message, filename, lineno, target }) => {
    // Nothing was thrown: an observer's next call merely comes a frame later.
    if (message?.startsWith("ResizeObserver loop")) return;
    note(message ? `${message} at ${filename}:${lineno}` : `no ${target.src ?? target.href}`);
  };
  addEventListener("error", failed, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} at ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  console.error = note;
}

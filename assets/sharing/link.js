// Tells Python which step is on screen, and shows the link that Python makes for it.

const REFRESH = 300; // milliseconds between reports while the player plays on
const timers = new WeakMap();

export default function ({ parentElement, data, setStateValue }) {
  const [row, field, button] = [".link", "input", "button"].map((part) => parentElement.querySelector(part));
  const onScreen = () => Number(document.querySelector("[data-player]")?.dataset.step ?? 0);
  let reported = data.step;
  const report = () => {
    if (onScreen() === reported) return;
    reported = onScreen();
    setStateValue("step", reported);
  };
  report();
  clearInterval(timers.get(parentElement));
  timers.set(parentElement, setInterval(report, REFRESH));

  row.hidden = !data.fragment || data.step === null;
  field.value = row.hidden ? "" : `${location.origin}${location.pathname}#${data.fragment}`;
  field.onfocus = () => field.select();
  button.textContent = "Copy link";
  button.onclick = () => {
    field.select();
    // navigator.clipboard is missing on a classroom server without HTTPS.
    if (document.execCommand("copy")) button.textContent = "Copied";
  };
  return () => parentElement.isConnected || clearInterval(timers.get(parentElement));
}

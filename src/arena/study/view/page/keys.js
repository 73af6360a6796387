/* exported bindKeys */

/** The controls that have their own use for Space, the arrows, Home and End. */
const OWN_KEYS = "input, select, textarea, pre";
/** And those that have one for letters. */
const OWN_LETTERS = "input:not([type=checkbox], [type=range]), textarea";

/** Binds the page's keys, and each button whose value names one. @param {Record<string, () => void>} actions */
function bindKeys(actions) {
  /** The id of the button that was clicked last. It has the focus by the way, and Space still plays. */
  let clicked = "";
  addEventListener("pointerdown", ({ target }) => (clicked = target instanceof Element ? target.id : ""));

  /** @param {Element} focused @param {string} key */
  const isTakenBy = (focused, key) => {
    if (key.length === 1 && key !== " ") return focused.matches(OWN_LETTERS);
    if (focused.matches("button")) return key === " " && focused.id !== clicked;
    // A slider has no use for Space.
    return focused.matches(OWN_KEYS) && !(key === " " && focused.matches("[type=range]"));
  };

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") clicked = "";
    if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(actions, key)) return;
    if (target instanceof Element && isTakenBy(target, key)) return;
    event.preventDefault();
    actions[key]();
  });
  for (const button of document.querySelectorAll("button[value]")) {
    button.addEventListener("click", actions[button.getAttribute("value") ?? ""]);
  }
}

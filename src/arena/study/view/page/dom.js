/* exported byId, make, table, showTable, toggles, keepingFocus, percent */

// Whatever comes from a bot reaches the page through `make`, and so only ever as a text node.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {(Node | string)[][]} rows Headings first. */
function table(rows) {
  const lines = rows.map((row, index) => {
    return make("tr", "", ...row.map((cell) => make(index ? "td" : "th", "", cell)));
  });
  return make("table", "", ...lines);
}

/** Shows a table. Where it would be cut off, each row becomes a paragraph of labelled cells.
 * @param {HTMLElement} box @param {string[]} headings @param {(Node | string)[][]} rows */
function showTable(box, headings, rows) {
  const shown = table([headings, ...rows]);
  for (const cell of shown.querySelectorAll("td")) cell.dataset.heading = headings[cell.cellIndex];
  box.replaceChildren(shown);
  shown.classList.toggle("stacked", shown.offsetWidth > box.clientWidth);
}

/**
 * A row of buttons of which one is pressed.
 * @template T
 * @param {string} name @param {[string, T][]} options @param {T} chosen
 * @param {(value: T) => void} choose
 */
function toggles(name, options, chosen, choose) {
  return options.map(([label, value]) => {
    const button = Object.assign(make("button", "", label), { id: `${name}-${value}` });
    button.setAttribute("aria-pressed", `${value === chosen}`);
    button.addEventListener("click", () => choose(value));
    return button;
  });
}

/** Hands the focus to the element that takes the id of the one that had it. @param {() => void} rebuild */
function keepingFocus(rebuild) {
  const id = document.activeElement?.id;
  rebuild();
  if (id) document.getElementById(id)?.focus({ preventScroll: true });
}

/** @param {number} part */
function percent(part) {
  return part > 0 && part < 0.005 ? "<1%" : `${Math.round(100 * part)}%`;
}

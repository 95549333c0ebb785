// Making elements. Text reaches the page only as text nodes.

export const $ = (id) => document.getElementById(id);
export const say = JSON.parse($("words").textContent);
export const folded = (words) => words.normalize("NFKC").toLowerCase();

// A `mark` names a control, so that the focus can find it again after it is drawn anew.
export function element(tag, { mark, ...properties }, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  if (mark) made.dataset.mark = mark;
  return fill(made, ...children);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().filter(Boolean));
  return parent;
}

export const div = (className, ...children) => element("div", { className }, ...children);
export const span = (className, ...children) => element("span", { className }, ...children);
export const button = (content, onclick, more) => element("button", { type: "button", onclick, ...more }, content);

export function select(choices, chosen, onchange, more) {
  const options = choices.map(([value, title]) => new Option(title, value, false, value === chosen));
  return element("select", { onchange: ({ target }) => onchange(choices[target.selectedIndex][0]), ...more }, options);
}

export function keepingFocus(draw) {
  const before = document.activeElement;
  draw();
  if (!before.isConnected && before.dataset.mark) {
    document.querySelector(`[data-mark="${CSS.escape(before.dataset.mark)}"]`)?.focus({ preventScroll: true });
  }
}

export function tell(text, isError = false) {
  Object.assign($("message"), { textContent: text, className: isError ? "error" : "fine" });
}

export const reporting = (action) => (event) => action(event).catch((error) => tell(error.message, true));

export async function withProgress(task, work) {
  $("task").textContent = task;
  $("progress").hidden = false;
  try {
    return await work();
  } finally {
    $("progress").hidden = true;
  }
}

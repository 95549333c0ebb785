// The card list, the fields, the text box and the reading. The server counts code points.

import { $, button, call, cards, element, reporting, say, state, tell } from "./shared.js";
import { openSandbox, startSandbox } from "./sandbox.js";

const PAUSE = 200;
const text = $("text");
let statuses = [];
let revision = 0; // Answers about older text are dropped.
let composing = false;
let timer;

const card = () => cards()[state.index] ?? {};
const isUnsaved = () => Object.keys(state.changes).length > 0;
const folded = (words) => words.normalize("NFKC").toLowerCase();
const inputOf = (field) => (field === "text" ? text : $("fields").querySelector(`[name="${CSS.escape(field)}"]`));

function showList() {
  const wanted = folded($("search").value);
  const rows = cards().map((each, index) => {
    if (!folded(Object.values(each).join(" ")).includes(wanted)) return "";
    const status = statuses[index] ?? "fine";
    const row = button("", () => open(index), { title: say[status] });
    row.append(
      element("span", { className: `status ${status}` }, { fine: "✓", warning: "!", error: "✗" }[status]),
      element("span", { className: "name" }, each.name || each.id || say.new, index in state.changes && " *"),
      element("span", { className: "quiet" }, each.id),
    );
    row.setAttribute("aria-current", index === state.index);
    return row;
  });
  $("cards").replaceChildren(...rows);
  $("save").disabled = $("unsaved").hidden = !isUnsaved();
}

function showFields() {
  const { fields, types, textFields } = state.set;
  const own = card();
  const peers = cards().filter((each) => each.type === own.type);
  const isCommon = (name) => 4 * peers.filter((each) => each[name]).length >= peers.length;
  const used = new Set(["id", "name", "type", ...state.set.usualFields, ...fields.filter(isCommon)]);
  const isWanted = (name) => ($("every").checked || used.has(name)) && !types[own.type]?.includes(name);
  const shown = fields.filter((name) => name !== "text" && (own[name] || isWanted(name)));
  $("fields").replaceChildren(...shown.map((name) => {
    const input = element(name === "type" ? "select" : textFields.includes(name) ? "textarea" : "input", { name });
    if (name === "type") {
      input.append(...[...new Set([...Object.keys(types), own.type ?? ""])].map((each) => new Option(each)));
      input.onchange = showFields;
    }
    input.value = own[name] ?? "";
    input.oninput = () => change(name, input.value);
    return element("label", {}, element("span", { className: "quiet" }, name), input);
  }));
}

function open(index) {
  state.index = index;
  text.value = card().text ?? "";
  showMarks([]);
  $("completions").replaceChildren();
  showFields();
  showList();
  $("cards").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  refresh(0);
}

function change(field, value) {
  const values = { ...state.changes[state.index], [field]: value };
  const saved = state.set.cards[state.index];
  if (saved && value === (saved[field] ?? "")) delete values[field];
  state.changes[state.index] = values;
  if (!Object.keys(values).length) delete state.changes[state.index];
  tell("");
  if (field === "text") showMarks([]);
  $("save").disabled = $("unsaved").hidden = !isUnsaved();
  refresh(PAUSE);
}

// Nothing is checked while an IME is composing: its text is not yet what the designer means.
function refresh(pause) {
  const asked = ++revision;
  clearTimeout(timer);
  for (const fix of $("problems").querySelectorAll("button")) fix.disabled = true;
  if (composing || !cards().length) return;
  timer = setTimeout(reporting(async () => {
    const found = await call("check");
    if (asked !== revision) return;
    statuses = found.statuses;
    showList();
    showProblems(found.problems);
    showFace(found.face);
    showReading(found);
    if (document.activeElement === text) await complete();
    if (!$("sandbox-panel").hidden) await openSandbox();
  }), pause);
}

function showMarks(problems) {
  const characters = [...text.value, " "];
  $("marks").replaceChildren(...characters.map((character, at) => {
    const here = problems.find(({ field, span: [start, end] }) =>
      field === "text" && start <= at && at < Math.max(end, start + 1));
    return here ? element("mark", { className: here.severity }, character) : character;
  }));
}

function write(input, start, end, words) {
  const characters = [...input.value];
  const [from, to] = [start, end].map((at) => characters.slice(0, at).join("").length);
  input.focus();
  if (input.tagName === "SELECT") {
    change(input.name, input.value.slice(0, from) + words + input.value.slice(to));
    return showFields();
  }
  input.setSelectionRange(from, to);
  document.execCommand(words ? "insertText" : "delete", false, words); // This way it can be undone.
}

function showProblems(problems) {
  showMarks(problems);
  for (const input of $("fields").querySelectorAll("[name]")) {
    input.setAttribute("aria-invalid", problems.some((each) => each.field === input.name));
  }
  const items = problems.map(({ severity, message, hint, field, span, fix }) => element(
    "li", { className: severity }, message,
    fix && inputOf(field) && button(fix.title, () => write(inputOf(field), ...span, fix.text)),
    hint && element("div", { className: "quiet" }, hint),
  ));
  $("problems").replaceChildren(...(items.length ? items : [element("li", { className: "fine" }, say.fine)]));
}

async function complete() {
  const before = () => text.value.slice(0, text.selectionStart);
  const typed = before();
  const { words } = await call("complete", { typed });
  if (composing || typed !== before()) return;
  $("completions").replaceChildren(...words.map(({ start, word, detail }) =>
    button(word, () => typed === before() && write(text, start, [...typed].length, word), { title: detail })));
}

function showFace({ size, paragraphs }) {
  $("face").style.setProperty("--size", size);
  $("face").replaceChildren(...paragraphs.map((each) => element("p", { className: each.role }, each.text)));
}

function showReading({ reading, python }) {
  const lines = python.map((line) => element("div", {}, line || " "));
  $("python").replaceChildren(...(lines.length ? lines : [say.error]));
  $("reading").replaceChildren(...reading.map((phrase) => {
    const row = element(
      "div", { className: "phrase", tabIndex: 0 },
      phrase.text && element("span", {}, phrase.text),
      element("span", { className: "quiet" }, phrase.meaning),
      ...phrase.clauses.map((clause) => element("div", { className: "clause" }, clause)),
    );
    row.style.paddingLeft = `${phrase.depth + 0.4}em`;
    row.onmouseenter = row.onfocus = () => {
      lines.forEach((line, number) => line.classList.toggle("linked", phrase.lines.includes(number)));
      lines[phrase.lines[0]]?.scrollIntoView({ block: "center" });
    };
    return row;
  }));
}

function take(set) {
  Object.assign(state, { set, changes: {} });
  statuses = set.statuses;
  tell(set.faults.join("\n") || (set.message ?? ""), set.faults.length > 0);
  open(Math.min(state.index, Math.max(set.cards.length - 1, 0)));
}

async function save() {
  if (!isUnsaved()) return;
  const focused = document.activeElement;
  document.body.inert = true; // What is typed now would be lost.
  try {
    take(await call("save"));
  } finally {
    document.body.inert = false;
    focused.focus();
  }
}

function add() {
  const all = cards();
  const ids = new Set(all.map((each) => each.id));
  let id = all.at(-1)?.id;
  while (id && ids.has(id)) id = id.replace(/\d*$/, (n) => String(BigInt(n) + 1n).padStart(n.length, "0"));
  state.changes[all.length] = { id: id ?? "", type: card().type ?? Object.keys(state.set.types)[0] };
  $("search").value = "";
  open(all.length);
  inputOf("name").focus();
}

function showTab(name) {
  for (const each of ["reading", "sandbox"]) {
    $(`${each}-tab`).setAttribute("aria-selected", each === name);
    $(`${each}-panel`).hidden = each !== name;
  }
}

text.oninput = () => change("text", text.value);
text.onclick = reporting(complete);
text.onkeyup = reporting(async (event) => !composing && /^(Arrow|Home|End)/.test(event.key) && complete());
document.addEventListener("compositionstart", () => { composing = true; $("completions").replaceChildren(); });
document.addEventListener("compositionend", () => { composing = false; refresh(PAUSE); });
document.onkeydown = (event) => {
  if (event.key === "s" && (event.ctrlKey || event.metaKey) && !event.isComposing) {
    event.preventDefault();
    $("save").click();
  }
};
window.onbeforeunload = (event) => { if (isUnsaved()) event.preventDefault(); };
$("search").oninput = showList;
$("every").onchange = showFields;
$("new").onclick = add;
$("save").onclick = reporting(save);
$("reading-tab").onclick = () => showTab("reading");
$("sandbox-tab").onclick = reporting(() => { showTab("sandbox"); return openSandbox(); });

reporting(async () => {
  take(await call("load"));
  startSandbox(save);
})();

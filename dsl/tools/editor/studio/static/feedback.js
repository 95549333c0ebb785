// What the server says of the open card: its problems, its reading, its face and its Python.
// The server counts code points.

import { $, button, div, element, fill, say, span } from "./dom.js";
import { askFor, inputOf } from "./fields.js";
import { openCard, shownValue, storedValue } from "./store.js";

export function write(input, start, end, words) {
  const stored = storedValue(input.name, input.value);
  const [from, to] = [start, end].map((at) => [...stored].slice(0, at).join("").length);
  input.focus();
  if (input.tagName === "SELECT" || stored !== input.value) {
    input.value = shownValue(input.name, stored.slice(0, from) + words + stored.slice(to));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  input.setSelectionRange(from, to);
  document.execCommand(words ? "insertText" : "delete", false, words); // This way it can be undone.
}

export function showMarks(problems) {
  fill($("marks"), [...$("text").value, " "].map((character, at) => {
    const here = problems.find(({ field, span: [start, end] }) =>
      field === "text" && start <= at && at < Math.max(end, start + 1));
    return here ? element("mark", { className: here.severity }, character) : character;
  }));
}

function problem({ severity, message, hint, similar, field, span: place, fix }) {
  return element(
    "li", { className: severity }, message,
    fix && inputOf(field) && button(fix.title, () => write(inputOf(field), ...place, fix.text)),
    hint && div("quiet", hint),
    similar.length > 0 && div("similar", div("quiet", say.similar), similar.map((each) => div("", each))),
  );
}

function beginPlaysAs() {
  askFor("plays_as");
  write(inputOf("plays_as"), 0, 0, $("text").value);
}

function showProblems(problems, locked) {
  showMarks(problems);
  for (const input of $("fields").querySelectorAll("[name]")) {
    input.ariaInvalid = problems.some((each) => each.field === input.name);
  }
  const isRefused = problems.some((each) => each.severity === "error" && each.field === "text");
  const canReword = isRefused && !openCard().values.plays_as && !locked.plays_as;
  fill(
    $("problems"),
    problems.length ? problems.map(problem) : element("li", { className: "fine" }, say.fine),
    canReword && element("li", { className: "offer" }, button(say.plays_as, beginPlaysAs, { id: "plays-as" })),
  );
}

function showPython(phrases, python) {
  const lines = python.map((line) => div("", line || " "));
  fill($("python"), lines.length ? lines : say.error);
  fill($("phrases"), phrases.map((phrase) => {
    const row = element("div", { className: "phrase", tabIndex: 0 }, phrase.text && span("", phrase.text), span("quiet", phrase.meaning));
    row.style.paddingLeft = `${phrase.depth + 0.4}em`;
    row.onmouseenter = row.onfocus = () => {
      lines.forEach((line, number) => line.classList.toggle("linked", phrase.lines.includes(number)));
    };
    return row;
  }));
}

export function showFeedback({ problems, locked, reading, clauses, phrases, face, python }) {
  showProblems(problems, locked);
  fill(
    $("reading"),
    reading?.length ? reading.map((line) => element("p", {}, line)) : div("quiet", reading ? say.no_text : say.error),
    clauses.map((clause) => div("clause quiet", clause)),
  );
  $("face").style.setProperty("--size", face.size);
  fill($("face"), face.paragraphs.map((each) => element("p", { className: each.role }, each.text)));
  showPython(phrases, python);
}

export function clearFeedback() {
  for (const id of ["problems", "reading", "face", "phrases", "python", "completions"]) fill($(id));
  showMarks([]);
}

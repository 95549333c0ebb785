// Starts the page, and switches between the editor and the table.

import { $, reporting, say, withProgress } from "./dom.js";
import { check, open, refresh, startEditor } from "./editor.js";
import { adoptUnsentEdits, call, state } from "./store.js";
import { enterTable, startTable, tryOpenCard } from "./table.js";

function showTab(name) {
  for (const each of ["editor", "table"]) {
    $(`${each}-tab`).ariaSelected = each === name;
    $(each).hidden = each !== name;
  }
}

function editCard(key) {
  showTab("editor");
  open(key);
  $("text").focus();
}

reporting(() => withProgress(say.checking, async () => {
  adoptUnsentEdits();
  state.form = await call("load");
  startEditor();
  startTable(editCard);
  $("editor-tab").onclick = () => { showTab("editor"); refresh(0); };
  $("table-tab").onclick = () => { showTab("table"); enterTable(); };
  $("try").onclick = () => { showTab("table"); tryOpenCard(); };
  window.onfocus = () => refresh(0); // The file, or another tab, may have changed meanwhile.
  await check();
}))();

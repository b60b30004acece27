// The calculator's form. Python reads, solves and marks; this sends it the form and shows the reply.
"use strict";
{
  const MOST_BYTES = 1e6;
  const MOST_SECONDS = 60;
  const TOO_LARGE = "Der Rechner nimmt höchstens 1 MB an. Für mehr gibt es den Befehl rechenweg solve.";
  const STORAGE = `rechenweg-rechner:${location.pathname}`;

  const root = document.querySelector(".rw-calculator");
  const find = (selector) => root.querySelector(selector);
  const all = (selector) => [...root.querySelectorAll(selector)];
  const action = (name) => find(`[data-do=${name}]`);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const form = find("form");
  const result = find("#rechner-ergebnis");
  const usualFields = find(".rw-fields").innerHTML;
  const ownInputs = () => all(".rw-field input");
  const typedInputs = () => all("textarea, [name=places], [name=x], [name^=given-]");

  // What the form's own fields do not hold.
  const state = { file: null, options: {}, columns: [], response: "", predictors: [], own: {} };
  let wanted = "solution"; // or "marks": what to ask for again after a choice
  let turn = 0; // A reply counts only if nothing has changed since its request.
  let python;

  // Python

  function obstacle() {
    if (location.protocol === "file:") {
      return "Aus einem Ordner kann der Browser Python nicht laden. Öffnen Sie den Kurs über seine Adresse im Netz.";
    }
    if (!window.WebAssembly) return "Der Rechner braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist.";
    if (!window.DecompressionStream) return "Für den Rechner ist dieser Browser zu alt.";
  }

  function showProgress(share) {
    find(".rw-loading").hidden = false;
    find("progress").value = share;
  }

  async function load() {
    if (obstacle()) throw new Error(obstacle());
    showProgress(0);
    try {
      const { Python, LICENCES } = await import("./python/python.js");
      const started = new Python(showProgress);
      await started.ask("answers");
      Object.assign(find(".rw-licences"), { href: LICENCES, hidden: false });
      return started;
    } catch (error) {
      throw new Error(
        "Python für den Rechner lässt sich nicht laden: Die Verbindung ist gestört, oder die Website " +
          `wurde (noch) ohne es gebaut. Laden Sie die Seite neu. (${error.message})`,
      );
    } finally {
      find(".rw-loading").hidden = true;
    }
  }

  async function ask(request) {
    const started = await (python ??= load());
    const timer = setTimeout(() => started.stop(new Error("Das dauert zu lange.")), MOST_SECONDS * 1000);
    try {
      return await started.ask("answers", request);
    } catch (error) {
      started.stop(error);
      throw new Error(`Die Rechnung wurde abgebrochen. ${error.message}`);
    } finally {
      clearTimeout(timer);
      find(".rw-loading").hidden = true;
    }
  }

  async function compute(what) {
    wanted = what;
    const mine = ++turn;
    const { kind, daten, places, x } = Object.fromEntries(new FormData(form));
    const given = Object.fromEntries(all("[name^=given-]").map(({ name, value }) => [name.replace("given-", ""), value]));
    const { own, ...table } = structuredClone(state);
    const request = { ...table, kind, daten, places, x, given, ...(what === "marks" && { own }) };
    if (kind === "table" && !state.file && isTooLarge(daten)) return show({ problem: TOO_LARGE });
    root.ariaBusy = true;
    const reply = await ask(request).catch((error) => {
      python = undefined;
      return { problem: error.message };
    });
    if (mine === turn) show({ ...reply, own });
  }

  // Showing

  // Messages write a symbol's index as in s_xy.
  const withIndices = (message) => message.split(/(?<=\b(?:[a-z]²?|QS|SE))_(\w+)/).map(
    (text, i) => (i % 2 ? element("sub", { textContent: text }) : text),
  );

  function show(reply) {
    root.ariaBusy = false;
    if (reply.columns) {
      Object.assign(state, { columns: reply.columns, response: reply.response, predictors: reply.predictors });
    }
    if (reply.marks) showMarks(reply);
    else result.innerHTML = reply.html ?? "";
    showProblem(reply.problem ?? "", reply.answers);
    refresh();
    if (reply.html && document.activeElement.matches("[type=submit], body")) {
      result.focus({ preventScroll: true });
      find("[type=submit]").scrollIntoView();
    }
  }

  function showProblem(problem, answers = []) {
    // Messages about a table name her columns, whose underscores must stay.
    find(".rw-problem").replaceChildren(...(form.kind.value === "summary" ? withIndices(problem) : [problem]));
    const buttons = answers.map(([textContent, options]) => {
      const onclick = () => {
        state.options = options;
        find("[type=submit]").focus();
        compute(wanted);
      };
      return element("button", { type: "button", className: "rw-button", textContent, onclick });
    });
    find(".rw-answers").replaceChildren(...buttons);
    if (problem) find(".rw-problem").scrollIntoView({ block: "center" });
  }

  function showFields(fields) {
    const focused = document.activeElement.name;
    find(".rw-fields").innerHTML = fields;
    for (const input of ownInputs()) input.value = state.own[input.name] ?? "";
    ownInputs().find(({ name }) => name === focused)?.focus();
  }

  function showMarks({ names, fields, marks, verdict, own }) {
    if (String(names) !== String(ownInputs().map(({ name }) => name))) showFields(fields);
    // She may have typed on while Python was loading.
    const unchanged = ownInputs().filter(({ name, value }) => value === (own[name] ?? ""));
    for (const input of unchanged) showMark(input, ...(marks[input.name] ?? []));
    find(".rw-verdict").replaceChildren(...withIndices(unchanged.length === names.length ? verdict : ""));
  }

  function showMark(input, verdict, message = "") {
    if (verdict) input.dataset.verdict = verdict;
    else delete input.dataset.verdict;
    input.ariaInvalid = verdict ? verdict !== "right" : null;
    input.closest(".rw-field").querySelector("[role=status]").replaceChildren(...withIndices(message));
  }

  function showColumns() {
    const { columns, response, predictors } = state;
    const choices = find(".rw-columns div");
    if (choices.dataset.columns !== JSON.stringify(columns)) {
      choices.dataset.columns = JSON.stringify(columns);
      form.response.replaceChildren(new Option("bitte wählen", ""), ...columns.map((name) => new Option(name, name)));
      choices.replaceChildren(...columns.map((value) => {
        const label = element("label");
        label.append(element("input", { type: "checkbox", name: "predictor", value }), ` ${value}`);
        return label;
      }));
    }
    form.response.value = response;
    for (const box of all("[name=predictor]")) {
      box.checked = predictors.includes(box.value);
      box.parentElement.hidden = box.value === response;
      box.disabled = columns.length === 2;
    }
    find(".rw-columns").hidden = !columns.length;
    action("swap").hidden = !response || predictors.length !== 1;
  }

  function refresh() {
    for (const part of all("[data-kind]")) part.hidden = part.dataset.kind !== form.kind.value;
    showColumns();
    action("close").hidden = !state.file;
    action("close").textContent = state.file ? `„${state.file.name}“ schließen` : "";
    form.daten.classList.toggle("rw-unused", Boolean(state.file));
    action("hide").hidden = action("print").hidden = !result.hasChildNodes();
    action("forget").hidden = !Object.keys(state.options).length;
    const values = typedInputs().map(({ name, value }) => [name, value]);
    try {
      sessionStorage.setItem(STORAGE, JSON.stringify({ state, values: [...values, ["kind", form.kind.value]] }));
    } catch {} // The browser may refuse; the form then works without.
  }

  function restore() {
    try {
      const stored = JSON.parse(sessionStorage.getItem(STORAGE));
      Object.assign(state, stored.state);
      for (const [name, value] of stored.values) form.elements[name].value = value;
    } catch {} // Nothing is stored.
    showFields(usualFields);
  }

  // Changes. No result outlives the input that it belongs to.

  function changed(changes = {}) {
    Object.assign(state, changes);
    turn++;
    for (const input of ownInputs()) showMark(input);
    find(".rw-verdict").textContent = "";
    show({});
  }

  function chosen(changes) {
    changed(changes);
    compute(wanted);
  }

  const newTable = (file) => changed({ file, options: {}, columns: [] });
  const isTooLarge = (text) => new Blob([text]).size > MOST_BYTES;

  async function open(input) {
    const [file] = input.files;
    if (!file) return;
    if (file.size > MOST_BYTES) return show({ problem: TOO_LARGE });
    const bytes = new Uint8Array(await file.arrayBuffer());
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    input.value = ""; // so that the same file can be opened again
    newTable({ name: file.name, content });
  }

  const ACTIONS = {
    example() {
      form.daten.focus();
      form.daten.select();
      // Unlike setting the value, this lets her undo it and get her own table back.
      if (!document.execCommand("insertText", false, form.dataset.example)) form.daten.value = form.dataset.example;
      newTable(null);
      Object.assign(state, { response: "", predictors: [] });
      action("example").focus();
      compute("solution");
    },
    close() {
      newTable(null);
      form.daten.focus();
    },
    swap: () => chosen({ response: state.predictors[0], predictors: [state.response] }),
    forget() {
      find("[type=submit]").focus();
      chosen({ options: {} });
    },
    hide() {
      wanted = "marks";
      show({});
      ownInputs()[0].focus();
    },
    print: () => window.print(),
    check: () => compute("marks"),
  };

  root.addEventListener("click", ({ target }) => ACTIONS[target.dataset.do]?.());

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    compute("solution");
  });

  root.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.matches(".rw-field input")) compute("marks");
  });

  root.addEventListener("input", ({ target }) => {
    if (target.matches(".rw-field input")) {
      state.own[target.name] = target.value;
      showMark(target);
      find(".rw-verdict").textContent = "";
      refresh();
    } else if (target.type === "file") open(target);
    else if (target === form.daten) newTable(null);
    else if (target.matches("[name=response], [name=predictor]")) {
      chosen({ response: form.response.value, predictors: all("[name=predictor]:checked").map(({ value }) => value) });
    } else if (target === form.places && result.hasChildNodes()) {
      wanted = "solution";
      chosen();
    } else {
      if (target.name === "kind") showFields(usualFields);
      changed();
    }
  });

  // Laying out a huge text would freeze the page.
  form.daten.addEventListener("paste", (event) => {
    if (!isTooLarge(event.clipboardData.getData("text"))) return;
    event.preventDefault();
    showProblem(TOO_LARGE);
  });

  // Loading starts when she touches the form. A failure is reported when she asks for a result.
  for (const touch of ["focusin", "pointerdown", "input"]) {
    root.addEventListener(touch, () => (python ??= load()).catch(() => {}), { once: true });
  }

  restore();
  refresh();
  find(".rw-problem").textContent = obstacle() ?? "";
}

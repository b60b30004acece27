// Looks words up in the index and ranks the places. The German rules come with the index.
(() => {
  const assets = new URL(".", document.currentScript.src);
  const search = document.querySelector(".rw-search");
  const toggle = document.getElementById("__search");
  const input = search.querySelector("input");
  const status = search.querySelector("[role=status]");
  const list = search.querySelector("ol");
  const WORD = /(\d+(?:[.-]\d+)+|[\p{L}\p{N}\p{M}]+)/u;
  const SHOWN = 10;
  let loading, index;

  const load = () =>
    (loading ??= new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL("search-index.js", assets);
      script.onload = () => resolve((index = window.rechenwegIndex));
      script.onerror = () => reject((loading = null));
      document.head.append(script);
    }));

  const stem = (word) =>
    index.rules.reduce(
      (text, [pattern, replacement]) => text.replace(new RegExp(pattern, "g"), replacement),
      word.normalize("NFKD").toLowerCase(),
    );

  // The twin of `stems` in german.py. It is public so that a test can hold it to that.
  const stemsOf = (window.rechenwegStems = (text) =>
    (text.normalize("NFC").toLowerCase().match(new RegExp(WORD, "gu")) ?? [])
      .filter((word) => !index.stopwords.includes(word) && !/^\d+$/.test(word))
      .map(stem));

  // How well a stem of the index answers one of the query: itself, or a compound that holds it.
  function fit(known, asked) {
    if (known.replaceAll(" ", "") === asked) return 1;
    if (asked.length < 3 || !known.includes(asked) || known.includes(" ")) return 0;
    if (known.endsWith(asked)) return asked.length > 3 ? 0.6 : 0.2;
    return known.startsWith(asked) ? 0.5 : asked.length > 3 ? 0.3 : 0;
  }

  // How many letters must be added, dropped, changed or swapped to turn one word into the other.
  function slips(a, b) {
    const cost = [[...Array(b.length + 1).keys()]];
    for (let i = 1; i <= a.length; i++) {
      cost[i] = [i];
      for (let j = 1; j <= b.length; j++) {
        const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
        cost[i][j] = Math.min(
          cost[i - 1][j] + 1,
          cost[i][j - 1] + 1,
          cost[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
          swapped ? cost[i - 2][j - 2] + 1 : Infinity,
        );
      }
    }
    return cost[a.length][b.length];
  }

  // The stem that was meant: one slip is forgiven in a short word, and up to three in a long one.
  function corrected(asked) {
    const near = index.keys.filter((known) => Math.abs(known.length - asked.length) < 4);
    for (let allowed = 1; allowed <= Math.min(3, asked.length / 5); allowed++) {
      const meant = near.find((known) => slips(asked, known) <= allowed);
      if (meant) return meant.replaceAll(" ", "");
    }
  }

  // A word, and the parts that it may be a compound of. One that the site never uses may be a slip.
  function readings(typed) {
    const occurs = (part) => index.keys.some((known) => fit(known, part));
    if (typed.length < 5 || /\d/.test(typed)) return [typed];
    const asked = occurs(typed) ? typed : (corrected(typed) ?? typed);
    for (let cut = asked.length - 3; cut >= 4; cut--) {
      const [head, rest] = [stem(asked.slice(0, cut)), asked.slice(cut)];
      if (!index.keys.some((known) => known.startsWith(head))) continue;
      const tails = [rest, rest.replace(new RegExp(index.joints), "")];
      const tail = tails.find((each) => each.length > 2 && index.keys.includes(each));
      if (tail) return [asked, head, tail];
    }
    const isPart = (known) => fit(asked, known) && (known.length > 3 || asked.endsWith(known));
    const longest = index.keys.filter(isPart).sort((a, b) => b.length - a.length)[0];
    return longest && !occurs(asked) ? [asked, longest] : [asked];
  }

  // Neighbouring words that the index knows as one: "y Hut", "Tabelle 8.2", "Standard Fehler".
  function phrases(stems) {
    const joined = stems.flatMap((_, at) =>
      [2, 3, 4].filter((n) => at + n <= stems.length).map((n) => stems.slice(at, at + n).join("")),
    );
    const isKnown = (phrase) => index.keys.some((known) => fit(known, phrase) === 1);
    return joined.filter(isKnown).map((phrase) => [phrase]);
  }

  // The places that hold a stem, with their scores. A rare stem counts more.
  function lookUp(asked) {
    const found = new Map();
    const note = (place, score) => found.set(place, Math.max(found.get(place) ?? 0, score));
    index.keys.forEach((known, position) => {
      const weight = fit(known, asked);
      const numbers = weight ? [...index.scores[position]].map((c) => c.charCodeAt() - 35) : [];
      for (let i = 0, place = 0; i < numbers.length; i += 2) {
        place += numbers[i];
        note(place, weight * numbers[i + 1]);
      }
    });
    const rarity = Math.log(1 + index.places.length / found.size);
    const worth = index.intentions.includes(asked) ? rarity / 4 : rarity;
    for (const [entry, score] of [...found]) {
      for (const place of index.explainedIn[entry] ?? []) {
        note(place, score + (found.get(place) ?? 0) / 4);
      }
    }
    return [...found].map(([place, score]) => [place, score * worth]);
  }

  // A compound's parts count less than the word itself, and least if the site has the word.
  function rank(words) {
    const totals = new Map();
    for (const [word, ...parts] of words) {
      const whole = lookUp(word);
      const share = whole.length ? 0.2 : 0.6;
      const partly = parts.flatMap(lookUp).map(([place, score]) => [place, score * share]);
      for (const [place, score] of [...whole, ...partly]) {
        totals.set(place, (totals.get(place) ?? 0) + score);
      }
    }
    return [...totals].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([place]) => place);
  }

  // A section and its folds, whose anchors end in "--1", "--2" and so on, are one result.
  function distinct(places) {
    const sections = places.map((at) => index.places[at].slice(0, 2).join().replace(/--\d+$/, ""));
    return places.filter((_, position) => sections.indexOf(sections[position]) === position);
  }

  function element(name, ...children) {
    const made = document.createElement(name);
    made.append(...children);
    return made;
  }

  function result(place, stems) {
    const [page, anchor, heading, teaser] = index.places[place];
    const [url, title] = index.pages[page];
    const found = (word) => stems.some((asked) => fit(stem(word), asked));
    const marked = (text) =>
      text.split(WORD).map((part, i) => (i % 2 && found(part) ? element("mark", part) : part));
    const link = element("a", element("b", ...marked(heading)), " ");
    if (anchor) link.append(element("small", title), " ");
    link.append(element("span", ...marked(teaser)));
    link.className = "md-search-result__link";
    link.href = new URL(`../../${url}${anchor && "#" + anchor}`, assets);
    return element("li", link);
  }

  async function show() {
    try {
      await load();
    } catch {
      status.textContent = "Die Suche ließ sich nicht laden.";
      return;
    }
    const words = stemsOf(input.value.replace("^", "")).map(readings);
    const hits = distinct(rank([...words, ...phrases(words.map(([word]) => word))]));
    list.replaceChildren(...hits.slice(0, SHOWN).map((place) => result(place, words.flat())));
    const count = hits.length > SHOWN ? `Die besten ${SHOWN} Treffer` : `${hits.length} Treffer`;
    status.textContent = input.value ? (hits.length ? count : "Keine Treffer") : "";
  }

  // Material's styles and shortcuts follow this checkbox.
  function setOpen(open) {
    if (toggle.checked !== open) toggle.click();
  }

  toggle.addEventListener("change", () => (toggle.checked ? input.focus() : input.blur()));
  input.addEventListener("focus", () => {
    setOpen(true);
    show();
  });
  input.addEventListener("input", show);
  list.addEventListener("click", () => {
    setOpen(false);
    // On a phone Material holds the page still, and a moment later puts it back where it was.
    if (!document.body.hasAttribute("data-md-scrolllock")) return;
    new MutationObserver((_, observer) => {
      observer.disconnect();
      document.querySelector(":target")?.scrollIntoView();
    }).observe(document.body, { attributeFilter: ["data-md-scrolllock"] });
  });
  search.addEventListener("focusout", ({ relatedTarget: next }) => {
    if (next && !search.contains(next)) setOpen(false);
  });
  search.addEventListener("submit", async (event) => {
    event.preventDefault();
    await show();
    list.querySelector("a")?.click();
  });
  search.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") setOpen(false);
    if (!step) return;
    event.preventDefault();
    stops[stops.indexOf(event.target) + step]?.focus();
  });
  keyboard$.subscribe((key) => {
    if (key.mode !== "global" || !["f", "s", "/"].includes(key.type)) return;
    input.focus();
    key.claim();
  });
})();

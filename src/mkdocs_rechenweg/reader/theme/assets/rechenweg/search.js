// Looks words up in the index and ranks the sections. The German rules come with the index.
(() => {
  const assets = new URL(".", document.currentScript.src);
  const form = document.querySelector(".rw-search");
  const input = form.querySelector("input");
  const status = form.querySelector("[role=status]");
  const list = form.querySelector("ol");
  const WORD = /(\d+(?:[.-]\d+)+|[\p{L}\p{N}\p{M}]+)/u;
  const SHOWN = 10;
  const PER_WORD = 25;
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

  // How well a stem of the index answers one of the query: itself, or a compound that holds it.
  function fit(known, asked) {
    if (known === asked) return 1;
    if (asked.length < 3 || !known.includes(asked)) return 0;
    if (known.endsWith(asked)) return asked.length > 3 ? 0.6 : 0.2;
    return known.startsWith(asked) ? 0.5 : asked.length > 3 ? 0.3 : 0;
  }

  // One letter added, lost or changed, or two swapped.
  function mistyped(a, b) {
    let i = 0;
    while (i < a.length && a[i] === b[i]) i++;
    const same = (m, n) => a.slice(i + m) === b.slice(i + n);
    const swapped = a[i] === b[i + 1] && a[i + 1] === b[i] && same(2, 2);
    return same(1, 1) || same(1, 0) || same(0, 1) || swapped;
  }

  // A word that the site never uses may be a slip, or a compound of words that it does use.
  function readings(asked) {
    const occurs = (part) => index.stems.some((known) => fit(known, part));
    if (asked.length < 5 || occurs(asked)) return [asked];
    const meant = index.stems.find((known) => mistyped(asked, known));
    if (meant) return [meant];
    for (let cut = asked.length - 1; cut >= 4; cut--) {
      const [head, rest] = [stem(asked.slice(0, cut)), asked.slice(cut)];
      if (!index.stems.includes(head)) continue;
      const tail = [rest, rest.replace(new RegExp(index.joints), "")].find(occurs);
      if (tail?.length > 2) return [head, tail];
    }
    const isPart = (known) => fit(asked, known) && (known.length > 3 || asked.endsWith(known));
    const parts = index.stems.filter(isPart);
    return parts.length ? [parts.reduce((a, b) => (b.length > a.length ? b : a))] : [asked];
  }

  // Each word that a section holds counts, and a rare word counts more.
  function rank(stems) {
    const hits = new Map();
    for (const asked of stems) {
      const best = new Map();
      index.stems.forEach((known, position) => {
        const weight = fit(known, asked);
        const scores = weight ? index.scores[position] : [];
        for (let i = 0, section = 0; i < scores.length; i += 2) {
          section += scores[i];
          best.set(section, Math.max(best.get(section) ?? 0, weight * scores[i + 1]));
        }
      });
      const rarity = Math.log(1 + index.sections.length / best.size);
      for (const [section, score] of best) {
        hits.set(section, (hits.get(section) ?? 0) + PER_WORD + score * rarity);
      }
    }
    return [...hits].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([section]) => section);
  }

  function element(name, ...children) {
    const made = document.createElement(name);
    made.append(...children);
    return made;
  }

  function result(section, stems) {
    const [page, anchor, heading, teaser] = index.sections[section];
    const [url, title] = index.pages[page];
    const found = (word) => stems.some((asked) => fit(stem(word), asked));
    const marked = (text) =>
      text.split(WORD).map((part, i) => (i % 2 && found(part) ? element("mark", part) : part));
    const link = element("a", element("b", ...marked(heading)), " ");
    if (anchor) link.append(element("small", title), " ");
    link.append(element("span", ...marked(teaser)));
    link.href = new URL(`../../${url}${anchor && "#" + anchor}`, assets);
    return element("li", link);
  }

  async function search() {
    try {
      await load();
    } catch {
      status.textContent = "Die Suche ließ sich nicht laden.";
      return;
    }
    const words = input.value.replace("^", "").toLowerCase().match(new RegExp(WORD, "gu")) ?? [];
    const asked = words.filter((word) => !index.stopwords.includes(word));
    const stems = [...new Set(asked.map(stem).flatMap(readings))];
    const hits = rank(stems);
    list.replaceChildren(...hits.slice(0, SHOWN).map((section) => result(section, stems)));
    const count = hits.length > SHOWN ? `Die besten ${SHOWN} Treffer` : `${hits.length} Treffer`;
    status.textContent = words.length ? (hits.length ? count : "Keine Treffer") : "";
  }

  function close() {
    list.replaceChildren();
    status.textContent = "";
  }

  input.addEventListener("focus", search);
  input.addEventListener("input", search);
  list.addEventListener("click", () => setTimeout(close));
  // Safari does not focus a clicked link, which would close the list under the pointer.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + step]?.focus();
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      close();
    }
  });
})();

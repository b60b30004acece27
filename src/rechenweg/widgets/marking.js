// Marks typed answers by the keys of widgets/key.py. It holds no statistics, only the steps of
// exercises/typed.py, spread.py and marking.py under the same names; a test holds it to them.
"use strict";
{
  const RULES = RULES_FROM_PYTHON;
  const say = (name, detail) => RULES.messages[name].replace("{}", () => detail);

  const replaced = (text, rules) =>
    rules.reduce((t, [from, to]) => t.replace(new RegExp(from, "g"), to), text.toLowerCase());

  function read(typed) {
    const match = typed.length <= RULES.mostCharacters && replaced(typed, RULES.tidying).match(RULES.number);
    if (!match) return [[], ""];
    const [, sign, digits, exponent = 0, unit] = match;
    const readings = RULES.notations.map((notation) => digits.match(notation)).filter(Boolean).map(
      ([, whole, decimals = ""]) => ({
        value: Number(`${sign}0${whole.replace(/[.,]/g, "")}.${decimals}0e${exponent}`),
        places: Math.max(0, decimals.length - exponent),
      }),
    );
    return [readings, replaced(unit.normalize("NFKC"), RULES.sameUnit)];
  }

  // In units of the last place. The hair keeps a tie a tie, which floats do not.
  const hair = (units) => 1e-8 + 1e-14 * Math.abs(units);
  function units(value, places, lift = 0.5) {
    const size = Math.abs(value) * 10 ** places;
    return Math.sign(value) * Math.floor(size + lift + hair(size));
  }
  const rounded = (value, places, lift) => units(value, places, lift) / 10 ** places;
  const hull = (values) => [Math.min(...values), Math.max(...values)];
  const widened = (ends, error) => [ends[0] - error, ends.at(-1) + error];
  const significantPlaces = (value, digits) =>
    Math.max(0, digits - 1 - (value && Math.floor(Math.log10(Math.abs(value)) + 1e-12)));

  function lies(value, ends, places) {
    const [low, high] = hull(ends).map((end) => units(end, places));
    const shifted = value * 10 ** places;
    return low - 0.5 - hair(low) <= shifted && shifted <= high + 0.5 + hair(high);
  }

  function roundings(ends, least) {
    const places = Array.from({ length: RULES.furtherPlaces }, (_, further) => least + further);
    return hull(ends.flatMap((end) => [end, ...places.map((p) => rounded(end, p))]));
  }

  // Whatever has no value, or is not among these, is NaN and lies nowhere.
  const OPERATORS = {
    "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b,
    Power: Math.pow, Root: Math.sqrt, Log: Math.log, Exp: Math.exp, Absolute: Math.abs, Negative: (a) => -a,
    round: rounded, cut: (value, places) => rounded(value, places, 0),
  };
  const product = (lists) => lists.reduce((all, list) => all.flatMap((c) => list.map((v) => [...c, v])), [[]]);
  const names = (tree) => (Array.isArray(tree) ? tree.slice(1).flatMap(names) : typeof tree === "string" ? [tree] : []);

  // The results with other formulas (`changes`) and with her own `values`.
  function spread(key, changes, values) {
    const treeOf = (name) => changes[name] ?? key.quantities[name].tree;
    const inputs = (name) => names(treeOf(name)).flatMap((n) => (values.has(n) ? [n] : [n, ...inputs(n)]));
    const isVaried = (name) => [name, ...inputs(name)].some((n) => changes[n] !== undefined || values.has(n));

    function carried(name, row) {
      const { ends, rows, rowError, places } = key.quantities[name];
      if (values.has(name)) return values.get(name);
      if (rows) return [rows[row]];
      if (!ends) return widened(result(name, row), rowError);
      return isVaried(name) ? roundings(result(name), places) : ends;
    }

    function evaluate(tree, row) {
      if (typeof tree === "string") return carried(tree, row);
      if (!Array.isArray(tree)) return [tree];
      const [operator, ...operands] = [tree[0], ...tree.slice(1).map((operand) => evaluate(operand, row))];
      const [first, second] = operands;
      if (operator === "noted") {
        return roundings(first, Math.max(RULES.leastPlaces, key.digits && significantPlaces(first[0], key.digits)));
      }
      if (operator === "/" && second[0] <= 0 && 0 <= second.at(-1)) return [NaN];
      return hull(product(operands).map((corner) => OPERATORS[operator]?.(...corner) ?? NaN));
    }

    function sum({ tree, sum: { shared, n }, rowError }) {
      const ends = shared.map((name) => carried(name));
      const middle = ends.map((each) => (each[0] + each.at(-1)) / 2);
      const crossed = ends.length <= RULES.mostCrossed ? product(ends) : [0, -1].map((s) => ends.map((e) => e.at(s)));
      const totals = hull([middle, ...crossed].flatMap((corner) => {
        const table = spread(key, changes, new Map(shared.map((name, i) => [name, [corner[i]]])));
        const cells = Array.from({ length: n }, (_, row) => table.evaluate(tree, row));
        return [0, -1].map((side) => cells.reduce((total, cell) => total + cell.at(side), 0));
      }));
      return widened(totals, ends.some((e) => e[0] !== e.at(-1)) ? n * rowError : 0);
    }

    function result(name, row) {
      const quantity = key.quantities[name];
      return quantity.sum && !changes[name] ? sum(quantity) : evaluate(treeOf(name), row);
    }

    return { inputs, evaluate, result };
  }

  const carried = (key, own, loosely) => new Map(own.map(([name, { value, places }]) => {
    const least = key.quantities[name].places;
    const unseen = loosely ? 0.5 / 10 ** Math.max(least, places) : 0;
    return [name, hull([...widened([value], unseen), ...roundings([value], least)])];
  }));

  function* following(key, own) {
    const answered = new Map(own);
    for (const changes of [{}, ...key.routes.filter(([via]) => answered.has(via)).map(([, c]) => c)]) {
      for (const way of own.length ? key.ways : []) {
        const inputs = spread(key, changes, answered).inputs(way);
        const used = own.filter(([name]) => inputs.includes(name));
        if (!used.length) continue;
        const cause = used.map(([, answer]) => answer.cause).find(Boolean);
        const ends = spread(key, changes, carried(key, used, cause)).result(way);
        const step = 10 ** key.places;
        yield [key.threshold ? [...ends, Math.ceil(ends.at(-1) * step - 1e-8) / step] : ends, cause];
      }
    }
  }

  function explaining(key, { value, places }, own) {
    const compared = Math.max(key.places, Math.min(places, significantPlaces(value, 2)));
    return key.mistakes.filter(({ ends, changes }) => {
      if (!own.length || !changes) return value && lies(value, ends, compared);
      const rewritten = own.filter(([name]) => changes[name] !== undefined);
      if (!rewritten.every(([name]) => ["round", "cut"].includes(changes[name][0]))) return false;
      const kept = own.filter((entry) => !rewritten.includes(entry));
      return value && lies(value, spread(key, changes, carried(key, kept, true)).result(key.ways[0]), compared);
    });
  }

  function judge(key, reading, own) {
    const { value, places } = reading;
    const mark = (verdict, message, cause) => ({ verdict, message, reading, cause });
    if (lies(value, key.right, key.places)) return mark("right", say("right"));
    const results = [[key.exact, ...key.right]];
    for (const [ends, cause] of following(key, own)) {
      if (lies(value, ends, key.places)) return mark("follows", say(cause ? "follows" : "imprecise", cause), cause);
      results.push(ends.map((end) => rounded(end, key.places)));
    }
    const isCoarse = places < key.places;
    if (isCoarse && results.some((ends) => lies(value, ends, places))) return mark(null, say("places", key.precision));
    const hints = new Set(explaining(key, reading, own).filter((m) => !(isCoarse && m.slight)).map((m) => m.hint));
    if (hints.size === 1) return mark("wrong", say("mistake", ...hints));
    if (lies(-value, key.right, key.places)) return mark("wrong", say("sign"));
    for (const [factor, message] of key.scales) {
      if (Math.abs(value * factor - key.answer) < Math.abs(key.answer) * RULES.near) return { verdict: null, message };
    }
    return mark("wrong", say("wrong"));
  }

  function mark(key, text, own) {
    const [readings, unit] = read(text);
    if (!readings.length) return { verdict: null, message: say("number") };
    if (unit && unit !== key.unit) {
      return { verdict: null, message: say(unit === "%" && !key.unit ? "percent" : "unit", key.inUnit) };
    }
    const [distance, rank] = [(r) => Math.abs(r.value - key.answer), (m) => RULES.bestFirst.indexOf(m.verdict)];
    readings.sort((a, b) => distance(a) - distance(b));
    return readings.map((reading) => judge(key, reading, own)).sort((a, b) => rank(a) - rank(b))[0];
  }

  // From pairs of a key and a typed text, in working order, to { verdict, message } for each.
  globalThis.rechenwegMarkAnswers = (answers) => {
    const earlier = new Map();
    return answers.map(([key, text]) => {
      if (key.options) return key.options[text] ?? { verdict: null, message: key.prompt };
      const own = [...earlier].flatMap(([id, answer]) => Object.entries(key.quantities)
        .filter(([name, quantity]) => quantity.id === id && name !== key.ways[0])
        .map(([name]) => [name, answer]));
      const { verdict, message, reading, cause } = mark(key, text, own);
      earlier.delete(key.id);
      if (reading) earlier.set(key.id, { ...reading, cause: verdict === "right" ? null : cause ?? key.symbol });
      return { verdict, message };
    });
  };
}

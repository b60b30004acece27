// The least-squares lab. Python supplies data, axes and places; only `fit` and `squares` calculate.
"use strict";
{
  const sum = (points, term) => points.reduce((total, point) => total + term(point), 0);
  const at = ({ a, b }, x) => a + b * x;
  const squares = (points, line) => sum(points, ([x, y]) => (y - at(line, x)) ** 2);

  function fit(points) {
    const n = points.length;
    const [meanX, meanY] = [0, 1].map((axis) => sum(points, (point) => point[axis]) / n);
    const xx = sum(points, ([x]) => (x - meanX) ** 2);
    const b = sum(points, ([x, y]) => (x - meanX) * (y - meanY)) / xx;
    const a = meanY - b * meanX;
    const total = squares(points, { a: meanY, b: 0 });
    const leverage = points.map(([x]) => 1 / n + (x - meanX) ** 2 / xx);
    return { a, b, total, model: b * b * xx, residual: squares(points, { a, b }), leverage };
  }

  const formats = [];
  function german(value, places) {
    formats[places] ??= new Intl.NumberFormat("de", {
      minimumFractionDigits: places, maximumFractionDigits: places, useGrouping: "min2", signDisplay: "negative",
    });
    return formats[places].format(value).replace("-", "−").replaceAll(".", "\u202f");
  }

  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

  // What both views share. The drawing is 400 by 300, so a square in it is a square on screen.
  function stage(lab) {
    const setup = JSON.parse(lab.dataset.setup);
    const { axes, places } = setup;
    const plot = lab.querySelector(".rw-plot");
    const share = (value, axis) => (value - axes[axis].low) / (axes[axis].high - axes[axis].low);
    const left = (x) => 400 * share(x, 0);
    const top = (y) => 300 * (1 - share(y, 1));
    const snap = (point) => point.map((value, axis) => {
      const { low, high, places } = axes[axis];
      return Number(Math.min(high, Math.max(low, value)).toFixed(places));
    });
    const pointed = (event) => {
      const box = plot.getBoundingClientRect();
      const shares = [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
      return axes.map(({ low, high }, axis) => low + shares[axis] * (high - low));
    };
    const segment = (x1, y1, x2, y2, look) =>
      `<path class="${look}" d="M${left(x1)} ${top(y1)}L${left(x2)} ${top(y2)}"/>`;
    return {
      ...setup, plot, snap, pointed,
      amount: (value, axis) => `${german(value, axes[axis].places)} ${axes[axis].unit}`.trim(),
      equation: ({ a, b }) =>
        `ŷ ≈ ${german(a, places.a)} ${b < 0 ? "−" : "+"} ${german(Math.abs(b), places.b)} · x`,
      line: (line, look) => segment(axes[0].low, at(line, axes[0].low), axes[0].high, at(line, axes[0].high), look),
      gap: ([x, y], line) => segment(x, y, x, at(line, x), y < at(line, x) ? "below" : "above"),
      dot: ([x, y]) => segment(x, y, x, y, "dot"),
      square([x, y], line) {
        const side = top(at(line, x)) - top(y);
        return `<path class="square ${side < 0 ? "below" : "above"}"
          d="M${left(x)} ${top(y)}v${side}h${line.b < 0 ? side : -side}v${-side}z"/>`;
      },
      draw(...marks) { plot.querySelector("g").innerHTML = marks.flat().join(""); },
      say(texts) {
        for (const name in texts) lab.querySelector(`[data-say=${name}]`).textContent = texts[name];
      },
      bar(name, share) { lab.querySelector(`[data-bar=${name}]`).style.width = `${100 * Math.min(share, 1)}%`; },
      on(name, action) { lab.querySelector(`[name=${name}]`).onclick = action; },
      place(handle, [x, y]) {
        handle.style.left = `${left(x) / 4}%`;
        handle.style.top = `${top(y) / 3}%`;
      },
      // Lets pointer and arrow keys move a handle; `position` is read, `moveTo` is told.
      movable(handle, position, moveTo) {
        handle.onpointerdown = (down) => {
          const [start, grip] = [[...position()], pointed(down)];
          handle.setPointerCapture(down.pointerId);
          handle.focus({ preventScroll: true });
          handle.onpointermove = (move) => moveTo(snap(pointed(move).map((v, i) => start[i] + v - grip[i])));
        };
        handle.onlostpointercapture = () => { handle.onpointermove = null; };
        handle.onkeydown = (event) => {
          if (!ARROWS[event.key]) return;
          event.preventDefault();
          const steps = ARROWS[event.key].map((way, axis) => way * axes[axis].step * (event.shiftKey ? 0.1 : 1));
          moveTo(snap(position().map((value, axis) => value + steps[axis])));
        };
      },
    };
  }

  function lineView(lab) {
    const view = stage(lab);
    const { points, best, places } = view;
    const handles = [...lab.querySelectorAll(".rw-handle")];
    const reveal = lab.querySelector("[name=reveal]");
    let ends, revealed;

    function update() {
      const [[x1, y1], [x2, y2]] = ends;
      const b = (y2 - y1) / (x2 - x1);
      const line = { a: y1 - b * x1, b };
      const own = squares(points, line);
      view.draw(
        points.map((point) => view.square(point, line)), points.map((point) => view.gap(point, line)),
        revealed ? view.line(best, "other") : [], view.line(line, "line"), points.map(view.dot),
      );
      view.say({ equation: view.equation(line), sum: german(own, places.sum) });
      view.bar("own", own / view.scale);
      handles.forEach((handle, i) => {
        view.place(handle, ends[i]);
        handle.setAttribute("aria-valuenow", ends[i][1]);
        handle.setAttribute("aria-valuetext", `${view.amount(ends[i][1], 1)}, Quadratsumme ${german(own, places.sum)}`);
      });
      reveal.setAttribute("aria-pressed", revealed);
      lab.classList.toggle("rw-revealed", revealed);
    }

    function reset() {
      [ends, revealed] = [structuredClone(view.ends), false];
      update();
    }

    handles.forEach((handle, i) => view.movable(handle, () => ends[i], ([, y]) => {
      ends[i][1] = y;
      update();
    }));
    view.on("reveal", () => {
      revealed = !revealed;
      update();
    });
    view.on("reset", reset);
    view.say({ best: view.equation(best), minimum: german(best.residual, places.sum) });
    view.bar("best", best.residual / view.scale);
    reset();
  }

  function pointView(lab) {
    const view = stage(lab);
    const { places } = view;
    const points = new Map(); // by their handles
    const [FEWEST, MOST] = [3, 60];
    let chosen;

    function update() {
      const all = [...points.values()];
      const differ = (axis) => all.some((point) => point[axis] !== all[0][axis]);
      const line = differ(0) && fit(all);
      const shown = (value, digits) => (line ? german(value, digits) : "–");
      const explained = line && differ(1) ? line.model / line.total : 0;
      view.draw(view.line(view.best, "other"), line ? [...all.map((p) => view.gap(p, line)), view.line(line, "line")] : []);
      view.bar("model", explained);
      let about = "Wählen Sie einen Punkt, um Residuum und Hebelwert zu sehen.";
      [...points].forEach(([handle, [x, y]], i) => {
        const where = `x = ${view.amount(x, 0)}, y = ${view.amount(y, 1)}`;
        view.place(handle, [x, y]);
        handle.setAttribute("aria-label", `Punkt ${i + 1}: ${where}`);
        handle.classList.toggle("rw-chosen", handle === chosen);
        if (handle !== chosen) return;
        about = line ? `${where}: Residuum ${view.amount(y - at(line, x), 1)}, Hebelwert ${german(line.leverage[i], 2)}` : where;
      });
      view.say({
        equation: line ? view.equation(line) : "Alle x sind gleich: keine Gerade.",
        share: differ(1) ? shown(explained, 3) : "–",
        total: shown(line.total, places.sum),
        model: shown(line.model, places.sum),
        residual: shown(line.residual, places.sum),
        point: about,
      });
      lab.querySelector("[name=remove]").disabled = !chosen || points.size <= FEWEST;
      lab.querySelector("[name=add]").disabled = points.size >= MOST;
    }

    function put(point) {
      const handle = document.createElement("button");
      handle.className = "rw-handle";
      handle.onfocus = () => {
        chosen = handle;
        update();
      };
      view.movable(handle, () => points.get(handle), (moved) => {
        points.set(handle, moved);
        update();
      });
      points.set(handle, point);
      return view.plot.appendChild(handle);
    }

    const add = (point) => points.size < MOST && put(view.snap(point)).focus({ preventScroll: true });

    function remove() {
      if (!chosen || points.size <= FEWEST) return;
      const neighbour = chosen.nextElementSibling ?? chosen.previousElementSibling;
      points.delete(chosen);
      chosen.remove();
      neighbour.focus({ preventScroll: true });
    }

    function reset(extra) {
      for (const handle of points.keys()) handle.remove();
      points.clear();
      chosen = null;
      view.points.forEach(put);
      if (extra) add(extra);
      update();
    }

    view.plot.onclick = (event) => event.target.closest(".rw-handle") || add(view.pointed(event));
    view.plot.onkeydown = ({ key }) => { if (key === "Delete" || key === "Backspace") remove(); };
    view.on("add", () => add(view.axes.map(({ low, high }) => (low + high) / 2)));
    view.on("remove", remove);
    view.on("outlier", () => reset(view.outlier));
    view.on("lever", () => reset(view.lever));
    view.on("reset", () => reset());
    reset();
  }

  document.querySelectorAll(".rw-lab-line").forEach(lineView);
  document.querySelectorAll(".rw-lab-points").forEach(pointView);
}

// Answer fields. Python has worked out every range; this reads what was typed and compares.
"use strict";
{
  const SAME_UNIT = [
    [/euro?/g, "€"], [/^(tausend|t(?=€)|k(?=€))/, "tsd"], [/pro|je/g, "/"], [/qm|m\^2/g, "m2"],
    [/minuten?/g, "min"], [/stunden?|std/g, "h"], [/sekunden?|sek/g, "s"], [/meter/g, "m"],
    [/punkten?|punkt|pkt/g, "p"], [/grad(celsius|c)?/g, "°c"],
  ];
  const plainUnit = (unit) => SAME_UNIT.reduce(
    (text, [other, usual]) => text.replace(other, usual),
    unit.normalize("NFKC").toLowerCase().replace(/[\s.()]/g, ""),
  );

  // German and English notation. Where both fit, as with 9.818, there are two readings.
  const NOTATIONS = [
    /^(\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d*))?$/,
    /^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
  ];

  function read(typed) {
    const text = typed.replace(/^[^\d]*[=≈]/, "").replace(/[−–‐‑]/g, "-").trim();
    const [, sign, digits, unit] = text.match(/^([-+]?)([\d.,'’\s]*)(.*)$/s);
    const bare = digits.replace(/['’\s]/g, "");
    if (!/\d/.test(bare) || /^[-+*/·:^e]\s*[-+\d(]/i.test(unit)) return { readings: [] };
    const readings = NOTATIONS.map((notation) => bare.match(notation)).filter(Boolean).map(
      ([, whole, decimals = ""]) => ({
        decimal: `${sign}0${whole.replace(/\D/g, "")}.${decimals}0`,
        places: decimals.length,
      }),
    );
    return { readings, unit };
  }

  // Shifting the point in the text keeps a tie a tie, which multiplying would not.
  function lies({ decimal }, [low, high], places) {
    const shifted = Number(`${decimal}e${places}`);
    const rounded = Math.sign(shifted) * Math.round(Math.abs(shifted));
    return low <= rounded && rounded <= high;
  }

  // Returns the message, and true or false if it is a verdict.
  function judge(typed, key) {
    const { readings, unit } = read(typed);
    if (!readings.length) return ["Bitte geben Sie eine Zahl ein, mit Komma oder Punkt."];
    const inUnit = key.unit ? `in ${key.unit}` : "ohne Einheit";
    if (unit && plainUnit(unit) !== plainUnit(key.unit)) {
      return [`Bitte geben Sie das Ergebnis ${inUnit} an.`];
    }
    const precise = readings.filter((r) => r.places >= key.places || +r.decimal === key.exact);
    const hits = (range) => precise.some((reading) => lies(reading, range, key.places));
    if (hits(key.right)) return ["Richtig.", true];
    if (!precise.length) return [`Bitte genauer: ${key.precision}, ${inUnit}.`];
    const known = key.wrong.find(hits);
    if (known) return [`Noch nicht. ${known[2]}`, false];
    return ["Das stimmt noch nicht. Prüfen Sie Formel, Vorzeichen und Zwischenwerte.", false];
  }

  function show(field, message, isRight) {
    const input = field.querySelector("input");
    if (isRight === undefined) input.removeAttribute("aria-invalid");
    else input.setAttribute("aria-invalid", !isRight);
    field.querySelector("[role=status]").textContent = message;
  }

  document.addEventListener("submit", (event) => {
    const field = event.target.closest(".rw-field");
    if (!field) return;
    event.preventDefault();
    show(field, ...judge(field.querySelector("input").value, JSON.parse(field.dataset.key)));
  });

  // A verdict belongs to the text that was checked.
  document.addEventListener("input", ({ target }) => {
    const field = target.closest(".rw-field");
    if (field) show(field, "");
  });
}

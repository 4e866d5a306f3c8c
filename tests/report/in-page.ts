// These run inside the page, so none may use anything outside itself.

export function blocksOf(section) {
  return [...section.querySelectorAll("figure")].map((figure) => {
    const marks = ["line", "dot", "rect", "cell"].map((mark) => `.panel [aria-label=${mark}] > *`);
    const cells = [...figure.querySelectorAll("td.number")];
    return {
      title: figure.querySelector("strong").textContent,
      kind: figure.querySelector("table") ? "tables" : "figures",
      filled:
        figure.querySelector(marks.join()) !== null ||
        cells.some(({ textContent }) => /\d/.test(textContent)),
    };
  });
}

/** Each axis that has ticks, with its label. */
export function axesOf(charts) {
  return charts.flatMap((chart) =>
    ["x", "y"]
      .filter((side) => chart.querySelector(`[aria-label="${side}-axis tick label"]`))
      .map((side) => ({
        figure: chart.closest("figure").querySelector("strong").textContent,
        label: chart.querySelector(`[aria-label="${side}-axis label"]`)?.textContent ?? "",
      })),
  );
}

/** The labels of axes and ticks that lie on one another. */
export function collisionsIn(charts) {
  // A line's box is taller than its letters, and two words need a gap between them.
  const inkOf = (text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const [dx, dy] = Math.abs(text.getScreenCTM().b) > 0.1 ? [-2, 1] : [1, -2];
    return { left: left - dx, right: right + dx, top: top - dy, bottom: bottom + dy };
  };
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return charts.flatMap((chart) => {
    const labels = [...chart.querySelectorAll('[aria-label$=" label"] text')].map((text) => ({
      text: text.textContent,
      box: inkOf(text),
    }));
    return labels.flatMap((a, index) =>
      labels
        .slice(0, index)
        .filter((b) => meet(a.box, b.box))
        .map((b) => `${b.text} | ${a.text}`),
    );
  });
}

/** The start of each element's text, for those that reach beyond a side of the page. */
export function beyondTheSides(elements) {
  const { width } = document.documentElement.getBoundingClientRect();
  return elements
    .filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return left < -1 || right > width + 1;
    })
    .map(({ textContent }) => textContent.slice(0, 60));
}

export function smallestLetters(texts) {
  const pixels = (text) => {
    const { a, b } = text.getScreenCTM();
    return Number.parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
  };
  return Math.min(...texts.map(pixels));
}

/** For each legend, every entry's colour, and its shape with the colour taken out. */
export function legendEntries(legends) {
  return legends.map((legend) =>
    [...legend.querySelectorAll("svg")].map(({ innerHTML }) => {
      const [colour] = /#[0-9a-f]{6}/.exec(innerHTML);
      return { colour, shape: innerHTML.replaceAll(colour, "") };
    }),
  );
}

/** For each SVG file, its XML errors, and the texts that do not lie on its white ground. */
export function faultsOfPictures(sources) {
  return sources.map((source) => {
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    const error = parsed.querySelector("parsererror");
    if (error) return [error.textContent];
    document.body.replaceChildren(parsed.documentElement);
    const ground = document.querySelector("svg > rect[fill=white]").getBoundingClientRect();
    return [...document.querySelectorAll("text")]
      .filter((text) => {
        const { left, top, right, bottom } = text.getBoundingClientRect();
        return (
          left < ground.left || top < ground.top || right > ground.right || bottom > ground.bottom
        );
      })
      .map(({ textContent }) => textContent);
  });
}

const PAGE = 10;
const ink = "currentColor";
const config = {
  background: "transparent",
  font: "system-ui, sans-serif",
  view: { stroke: null },
  axis: {
    labelColor: ink, titleColor: ink, gridColor: ink, gridOpacity: 0.13,
    domain: false, ticks: false, labelFontSize: 12, labelPadding: 6, titleFontWeight: "normal",
  },
};

// A chart takes its width from its container, so it is drawn only once that is shown.
function show(number) {
  document.querySelectorAll(".experiment").forEach((part, place) => {
    part.hidden = place !== number;
    for (const chart of part.hidden ? [] : part.querySelectorAll("[data-spec]")) {
      const spec = JSON.parse(chart.dataset.spec);
      delete chart.dataset.spec;
      vegaEmbed(chart, spec, { config, mode: "vega-lite", renderer: "svg", actions: false, ast: true, logLevel: 1 });
    }
  });
  window.dispatchEvent(new Event("resize"));
}

function browse(section) {
  const form = section.querySelector("form"), more = section.querySelector("button");
  const examples = [...section.querySelectorAll("article")];
  const fits = ({ dataset }) => [...new FormData(form)].every(([key, value]) =>
    !value || (key === "kind" ? dataset.kind.split(",").includes(value) : dataset[key] === value));
  let most = PAGE;

  function filter() {
    const found = examples.filter(fits), shown = new Set(found.slice(0, most));
    examples.forEach((example) => { example.hidden = !shown.has(example); });
    form.querySelector("output").value = `${found.length} of ${examples.length}`;
    more.hidden = found.length <= most;
  }
  form.addEventListener("change", () => { most = PAGE; filter(); });
  more.addEventListener("click", () => { most += 3 * PAGE; filter(); });
  filter();
}

const chooser = document.getElementById("experiment");
chooser.addEventListener("change", () => show(chooser.selectedIndex));
document.querySelectorAll(".examples").forEach(browse);
show(chooser.selectedIndex);

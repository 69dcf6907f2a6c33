// Shows one slide at a time. Without this script the slides stand one below another.

/** How far a finger moves sideways to turn a slide, in pixels. */
const SWIPE = 50;
const RETRY_MILLISECONDS = 1000;
/** How far rounding may move a ratio from 1. */
const TOLERANCE = 0.01;
/** How much of the window a key scrolls by. */
const SCROLL = 0.7;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const controls = /** @type {HTMLElement} */ (document.querySelector("nav"));
const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
const back = /** @type {HTMLButtonElement} */ (document.getElementById("back"));
const forward = /** @type {HTMLButtonElement} */ (document.getElementById("forward"));
const slides = [...main.querySelectorAll("section")];
const addresses = slides.map((slide) => `#${slide.dataset.address}`);
const last = slides.length - 1;

let current = 0;
let retry = 0;
/** @type {Touch | undefined} */
let swipeStart;
/**
 * The browser keeps its zoom through a reload, so the history keeps this.
 * @type {{zoom: number, pixelRatio: number, deviceWidth: number}}
 */
const view = history.state ?? { zoom: 1, pixelRatio: devicePixelRatio, deviceWidth: innerWidth * devicePixelRatio };

const isZoomed = () => view.zoom > 1 + TOLERANCE;

/** @param {number} index Past either end, the slide at that end is shown. */
const show = (index) => {
  // The reader is following some part of the slide, so a shorter one must not scroll the window back.
  main.style.minHeight = scrollY > 0 ? `${scrollY + innerHeight}px` : "";
  slides[current].classList.remove("shown");
  current = Math.max(0, Math.min(index, last));
  slides[current].classList.add("shown");
  slider.value = String(current);
  slider.style.setProperty("--done", `${(100 * current) / Math.max(last, 1)}%`);
  slider.setAttribute("aria-valuetext", slides[current].querySelector(".step")?.textContent ?? "");
  back.setAttribute("aria-disabled", String(current === 0));
  forward.setAttribute("aria-disabled", String(current === last));
  writeAddress();
};

/**
 * A slide is sized by the window, which would undo the browser's zoom. Zooming changes the pixel
 * ratio but not the width in device pixels, whereas a move to another screen changes both.
 */
const followZoom = () => {
  const width = innerWidth * devicePixelRatio;
  if (Math.abs(width / view.deviceWidth - 1) < TOLERANCE) {
    view.zoom *= devicePixelRatio / view.pixelRatio;
  }
  view.pixelRatio = devicePixelRatio;
  view.deviceWidth = width;
  document.documentElement.style.setProperty("--zoom", String(isZoomed() ? view.zoom : 1));
};

/** Browsers refuse a quick run of changes to the address, as a held key makes. */
const writeAddress = () => {
  clearTimeout(retry);
  try {
    history.replaceState(view, "", addresses[current]);
  } catch {
    // Safari refuses with an error, and the others in silence.
  }
  if (location.hash !== addresses[current]) {
    retry = setTimeout(writeAddress, RETRY_MILLISECONDS);
  }
};

/**
 * @param {string} address In a set `#2.14`, or `#2` for that grid's first slide; otherwise `#14`.
 * @returns {{grid: number, step: number}}
 */
const parseAddress = (address) => {
  const [first, second = 0] = address.slice(1).split(".").map(Number);
  return addresses[0].includes(".") ? { grid: first, step: second } : { grid: 1, step: first };
};

/** A grid or a step that the deck lacks leads to the nearest that it has. */
const followAddress = () => {
  if (!/^#\d+(\.\d+)?$/.test(location.hash)) return show(current);
  const places = addresses.map(parseAddress);
  const wanted = parseAddress(location.hash);
  const grid = Math.max(1, Math.min(wanted.grid, places[last].grid));
  let index = places.findIndex((place) => place.grid === grid);
  while (places[index + 1]?.grid === grid && places[index].step < wanted.step) index += 1;
  show(index);
};

/**
 * Scrolls through a slide that is taller than the window, and only then turns it.
 * @param {1 | -1} direction
 */
const readOn = (direction) => {
  const { top, bottom } = slides[current].getBoundingClientRect();
  const unseen = direction > 0 ? bottom - innerHeight : -top;
  if (unseen > 1) {
    scrollBy(0, direction * Math.min(Math.ceil(unseen), SCROLL * innerHeight));
  } else if (slides[current + direction]) {
    scrollTo(scrollX, 0);
    show(current + direction);
  }
};

/** @type {Record<string, (event: KeyboardEvent) => unknown>} */
const keys = {
  ArrowRight: (event) => (event.shiftKey ? scrollBy(SCROLL * innerWidth, 0) : show(current + 1)),
  ArrowLeft: (event) => (event.shiftKey ? scrollBy(-SCROLL * innerWidth, 0) : show(current - 1)),
  ArrowDown: () => readOn(1),
  ArrowUp: () => readOn(-1),
  PageDown: () => readOn(1),
  PageUp: () => readOn(-1),
  " ": (event) => readOn(event.shiftKey ? -1 : 1),
  Home: () => show(0),
  End: () => show(last),
  f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

addEventListener("keydown", (event) => {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (event.altKey || event.ctrlKey || event.metaKey || pressesButton || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key](event);
});

main.addEventListener("click", (event) => {
  const isSelecting = getSelection()?.isCollapsed === false;
  if (!isSelecting) show(current + (event.clientX < innerWidth / 4 ? -1 : 1));
});
// Quick clicks turn slides, and would also select a word.
main.addEventListener("mousedown", (event) => {
  if (event.detail > 1) event.preventDefault();
});

main.addEventListener("touchstart", (event) => {
  const canPan = isZoomed() || (visualViewport?.scale ?? 1) > 1;
  swipeStart = event.touches.length === 1 && !canPan ? event.touches[0] : undefined;
});
main.addEventListener("touchend", (event) => {
  if (!swipeStart) return;
  const across = event.changedTouches[0].clientX - swipeStart.clientX;
  const down = event.changedTouches[0].clientY - swipeStart.clientY;
  if (Math.abs(across) > Math.max(SWIPE, 2 * Math.abs(down))) show(current - Math.sign(across));
});

// A click must not focus a button, or the space bar would press it again.
for (const button of [back, forward]) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
back.addEventListener("click", () => show(current - 1));
forward.addEventListener("click", () => show(current + 1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
addEventListener("hashchange", followAddress);
addEventListener("resize", () => {
  main.style.minHeight = "";
  followZoom();
  writeAddress();
});

slider.max = String(last);
controls.hidden = last === 0;
followZoom();
followAddress();

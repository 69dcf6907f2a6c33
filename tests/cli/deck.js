// The browser's side of deck.rs. Each probe takes the window of a frame that holds a deck.

/* biome-ignore-all lint/correctness/noUnusedVariables: deck.rs calls the probes */

function report(probe) {
  addEventListener("load", () => {
    const result = document.createElement("xmp");
    result.textContent = JSON.stringify(Array.from(window.frames, probe));
    document.body.replaceChildren(result);
  });
}

function shownSlides(deck) {
  return [...deck.document.querySelectorAll("section")].filter((slide) => slide.checkVisibility());
}

function press(deck, key, modifiers) {
  deck.document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...modifiers }));
}

function swipe(deck, across, down) {
  const target = shownSlides(deck)[0];
  const send = (type, clientX, clientY) => {
    const touches = [new Touch({ identifier: 0, target, clientX, clientY })];
    target.dispatchEvent(new TouchEvent(type, { touches, changedTouches: touches, bubbles: true }));
  };
  send("touchstart", 200, 200);
  send("touchend", 200 + across, 200 + down);
}

function gridTypeSize(deck) {
  return Number.parseFloat(deck.getComputedStyle(shownSlides(deck)[0].querySelector(".grid table")).fontSize);
}

function navigate(deck) {
  const find = (selector) => deck.document.querySelector(selector);
  const visits = [];
  const note = (act) => {
    const steps = shownSlides(deck).map((slide) => slide.querySelector(".step").textContent);
    visits.push([act, steps, deck.location.hash]);
  };
  const click = (clientX) => {
    shownSlides(deck)[0].dispatchEvent(new MouseEvent("click", { clientX, bubbles: true }));
  };

  note("opened");
  for (const key of ["ArrowRight", "ArrowLeft", "End", "PageDown", "Home", "ArrowUp"]) {
    press(deck, key);
    note(key);
  }
  press(deck, "ArrowRight", { altKey: true });
  note("Alt-ArrowRight");
  click(800);
  note("click");
  find("#slider").value = 9;
  find("#slider").dispatchEvent(new Event("input"));
  note("slider");
  click(50);
  note("click at the left");
  find("#forward").click();
  note("forward button");
  goTo(deck, "#99");
  note("address past the end");
  goTo(deck, "#12");
  note("address");
  goTo(deck, "#twelve");
  note("unknown address");
  swipe(deck, -100, 10);
  note("swipe to the left");
  swipe(deck, 60, 200);
  note("scroll");
  swipe(deck, 100, 10);
  note("swipe to the right");

  // A button that took the focus would take the space bar too.
  const clickTakesFocus = find("#back").dispatchEvent(new MouseEvent("mousedown", { cancelable: true }));

  const titles = [deck.document.title, find("h1").textContent];
  return { visits, titles, clickTakesFocus, references: deck.document.querySelectorAll("[src], [href]").length };
}

function goTo(deck, address) {
  deck.history.replaceState(null, "", deck.location.pathname + address);
  deck.dispatchEvent(new Event("hashchange"));
}

function openSet(deck) {
  const which = shownSlides(deck)[0].querySelector(".which");
  const isInView = which.getBoundingClientRect().right <= deck.innerWidth;
  const opened = deck.location.hash;
  const reached = ["#2", "#1.99", "#9.1", "#0", "#two"].map((address) => {
    goTo(deck, address);
    return deck.location.hash;
  });
  return { opened, which: which.textContent, isInView, reached };
}

// Reads to the foot of a slide with one key, and then follows the listing through the deck with another.
function readTallSlides(deck) {
  const place = (part) => shownSlides(deck)[0].querySelector(part).getBoundingClientRect();
  const treeIsInView = () => place(".tree").bottom <= deck.document.querySelector("nav").getBoundingClientRect().top;
  const opened = { address: deck.location.hash, treeIsInView: treeIsInView() };
  press(deck, "ArrowDown");
  const scrolled = { address: deck.location.hash, treeIsInView: treeIsInView() };
  const listingTops = new Set();
  for (let step = 0; step < 15; step += 1) {
    listingTops.add(place(".listing").top);
    press(deck, "ArrowLeft");
  }
  press(deck, "ArrowDown");
  return { opened, scrolled, listingPlaces: listingTops.size, turned: { address: deck.location.hash, top: deck.scrollY } };
}

function elementsWithText(slide) {
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeValue?.trim());
  return [...slide.querySelectorAll("*")].filter(hasText);
}

function smallestWords(deck) {
  const words = elementsWithText(shownSlides(deck)[0]).filter((element) => !element.closest(".grid"));
  const sizes = words.map((element) => Number.parseFloat(deck.getComputedStyle(element).fontSize));
  return { words: Math.min(...sizes), numbers: gridTypeSize(deck) };
}

// As WCAG 2 defines it, for a colour as Chromium computes one: rgb(0 to 255) or color(srgb 0 to 1).
function luminance(colour) {
  const full = colour.startsWith("rgb") ? 255 : 1;
  const linear = (channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/[\d.]+/g).map((channel) => linear(channel / full));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// The least contrast of any text on any slide with what is behind it.
function leastContrast(deck) {
  const groundOf = (element) => {
    const colour = deck.getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? groundOf(element.parentElement) : colour;
  };
  let least = { ratio: 21 };
  for (const element of elementsWithText(deck.document.querySelector("main"))) {
    const pair = [deck.getComputedStyle(element).color, groundOf(element)].map(luminance);
    const ratio = (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
    if (ratio < least.ratio) least = { ratio, where: element.outerHTML };
  }
  return { ...least, isDark: luminance(groundOf(deck.document.body)) < 0.5 };
}

// The size of the grid's type in device pixels: as opened, zoomed in, reloaded, and on a screen with half the density.
function typeSizes(deck) {
  const resize = (width, height, pixelRatio) => {
    Object.assign(deck.frameElement, { width, height });
    deck.frameElement.getBoundingClientRect();
    deck.devicePixelRatio = pixelRatio;
    deck.dispatchEvent(new Event("resize"));
    return gridTypeSize(deck) * pixelRatio;
  };
  const opened = resize(1920, 1080, 1);
  const zoomed = resize(960, 540, 2);
  // A real reload would lose the pixel ratio that is faked here, so the script alone starts afresh.
  deck.document.documentElement.removeAttribute("style");
  deck.eval(deck.document.querySelector("script").textContent);
  const reloaded = gridTypeSize(deck) * 2;
  resize(1920, 1080, 1);
  return [opened, zoomed, reloaded, resize(1920, 1080, 0.5)];
}

// What sticks out of its place, or moves from one slide to the next.
function misfits(deck) {
  const faults = [];
  const page = deck.document.documentElement;
  const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  const gridPlaces = new Set();
  const workingTops = new Set();
  // A long search only repeats itself after these.
  for (const slide of [...deck.document.querySelectorAll("section")].slice(0, 50)) {
    const fault = (what) => faults.push(`${slide.dataset.address}: ${what}`);
    if (!slide.checkVisibility()) fault("not shown");
    if (page.scrollWidth > page.clientWidth) fault("too wide");
    if (deck.innerWidth > deck.innerHeight && slide.offsetHeight !== deck.innerHeight) fault("height");
    for (const part of [".story", ".grid", "figcaption", ".details", ".formula", ".listing", ".tree"]) {
      const box = slide.querySelector(part);
      if (box && overflows(box)) fault(part);
    }
    if (slide.querySelector(".story").getBoundingClientRect().bottom > deck.innerHeight / 2) fault("story is low");
    const { top, width, height } = slide.querySelector(".grid table").getBoundingClientRect();
    // On a phone, the rules on the first slide push the grid down.
    if (slide.dataset.address !== "0") gridPlaces.add([top, width, height].map(Math.round).join());
    const working = slide.querySelector(".formula + :is(table, .tree)");
    if (working) workingTops.add(working.offsetTop);
    press(deck, "ArrowRight");
  }
  if (gridPlaces.size > 1) faults.push("the grid moves", ...gridPlaces);
  if (workingTops.size > 1) faults.push("the working moves", ...workingTops);
  return faults;
}

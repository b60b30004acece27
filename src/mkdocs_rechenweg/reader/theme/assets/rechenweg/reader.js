// Small comforts. Every page can be read without them.
(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];

  document.querySelector(".rw-scheme").addEventListener("click", () => {
    const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
    const scheme = (document.body.dataset.mdColorScheme = dark ? "default" : "slate");
    try {
      localStorage.setItem("rechenweg.scheme", scheme);
    } catch {
      // Storage is blocked, so the choice holds for this page only.
    }
  });

  // A box that scrolls must be reachable by keyboard; one that fits should not cost a tab stop.
  const scrollers = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  const watch = () => all(".rw-scroll, pre").forEach((box) => scrollers.observe(box));
  new MutationObserver(watch).observe(document.querySelector("article"), {
    childList: true,
    subtree: true,
  });
  watch();

  for (const code of navigator.clipboard ? all(".highlight pre > code") : []) {
    const button = document.createElement("button");
    button.className = "rw-copy rw-screen";
    button.textContent = "Kopieren";
    button.ariaLive = "polite";
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Kopiert";
      setTimeout(() => (button.textContent = "Kopieren"), 2000);
    });
    code.closest(".highlight").append(button);
  }

  const nav = document.querySelector(".rw-nav");
  const here = nav.querySelector("[aria-current]");
  if (here?.offsetTop > nav.clientHeight * 0.7) nav.scrollTop = here.offsetTop - 100;
  nav.addEventListener("click", (event) => event.target.closest("a") && nav.hidePopover());
  nav.addEventListener("focusout", ({ relatedTarget: next }) => {
    if (next && !next.closest(".rw-nav, .rw-menu")) nav.hidePopover();
  });

  // Mark the section being read.
  const links = all(".rw-contents a");
  const top = (link) =>
    document.getElementById(decodeURIComponent(link.hash.slice(1))).getBoundingClientRect().top;
  addEventListener("scroll", () => {
    const current = links.findLast((link) => top(link) < innerHeight / 3);
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
  });
})();

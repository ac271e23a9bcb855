// A picture asked for while the link is down leaves a gap, not the browser's torn page.
for (const type of ["error", "load"]) {
  document.addEventListener(
    type,
    ({ target }) => {
      if (target instanceof HTMLImageElement)
        target.toggleAttribute("data-missing", type === "error");
    },
    true,
  );
}

export function refetchMissingPictures() {
  for (const picture of document.images) {
    if (picture.hasAttribute("data-missing")) picture.setAttribute("src", picture.src);
  }
}

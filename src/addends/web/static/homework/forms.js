/** Ticking a whole group at a tap, and keeping a sum from being both wrong and blank. */

for (const button of document.querySelectorAll("button")) {
  const picked = button.dataset.pick?.split(" ");
  if (!picked) continue;
  button.addEventListener("click", () => {
    for (const box of button.closest("fieldset")?.querySelectorAll("input") ?? []) {
      box.checked = picked.includes(box.value);
    }
  });
}

for (const sum of document.querySelectorAll(".marks > li")) {
  sum.addEventListener("change", ({ target }) => {
    for (const box of sum.querySelectorAll("input")) box.checked &&= box === target;
  });
}

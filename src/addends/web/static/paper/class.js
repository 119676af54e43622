/** A class's Print page. One choice of paper and ink serves all of its forms. */

import { printerChoices } from "./printer.js";

for (const form of document.forms) {
  if (!form.hasAttribute("data-printed")) continue;
  form.addEventListener("formdata", ({ formData }) => {
    for (const { name, value } of printerChoices()) formData.set(name, value);
  });
}

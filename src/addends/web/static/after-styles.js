/**
 * Empty on purpose. Safari runs modules before the style sheets have come, so they would measure an
 * unstyled page (WebKit bug 209261). A plain script does wait for them, and modules wait for it.
 */

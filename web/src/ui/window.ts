// The sizes of window at which a screen is put together differently. They are in `em`, so large text counts as less room.

/** A page's panes stand side by side. */
export const widePage: MediaQueryList = matchMedia("(min-width: 64em)");

/** Every pane fits beside the board, or under it on a tablet that is upright. */
export const wideBoard: MediaQueryList = matchMedia(
  "(orientation: landscape) and (min-width: 62em) and (min-height: 36em), (min-width: 44em) and (min-height: 60em)",
);

/** The board is above its controls, so that a second row of them would move it. */
export const upright: MediaQueryList = matchMedia("(orientation: portrait)");

/** The frame is drawn again when any of them changes. */
export const LAYOUT_QUERIES: MediaQueryList[] = [widePage, wideBoard, upright];

import { type Context, createContext } from "preact";
import type { Frame } from "../core/types";

/** The frame that is being drawn, for the parts that need more of it than their own piece. */
export const ShownFrame: Context<Frame | undefined> = createContext<Frame | undefined>(undefined);

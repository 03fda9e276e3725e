// Diagrams, portraits and charts, each on a canvas whose size the style sheet decides, and lone stones.

import { type Context, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Crosshair, Diagram, Layer, Picture, Stone, Surface } from "../core/types";
import { layersOf, paint } from "./steps";

const LANDING_MS = 150;
const TRACING_MS = 420;

export const IsDark: Context<boolean> = createContext(false);

/** In the own pixels of a canvas that has this width on the page. */
export function surfaceOf(width: number, isDark: boolean): Surface {
  return { side: Math.round(width * devicePixelRatio), dp: devicePixelRatio, pixel: 1, is_dark: isDark };
}

/** Gives a function that runs from 0 to 1 each time `count` goes up, and otherwise stays at 1. */
function useGrowth(count: number, ms: number): () => number {
  const growth = useRef({ count, began: -ms }).current;
  if (count > growth.count && !matchMedia("(prefers-reduced-motion)").matches) growth.began = performance.now();
  growth.count = count;
  return () => Math.min(1, (performance.now() - growth.began) / ms);
}

/** It is painted again only when the picture, its size or the theme changes. */
export function Canvas({ picture }: { picture: Picture }): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  const isDark = useContext(IsDark);
  const diagram = "Diagram" in picture ? picture.Diagram.diagram : null;
  const landing = useGrowth(diagram?.stones.length ?? 0, LANDING_MS);
  const tracing = useGrowth(diagram?.rows.length ?? 0, TRACING_MS);
  useLayoutEffect(() => {
    const canvas = element.current;
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return undefined;
    let layers: Layer[] = [];
    let nextFrame = 0;
    const repaint = (): void => {
      const progress = { landing: landing(), tracing: tracing() };
      pen.clearRect(0, 0, canvas.width, canvas.height);
      paint(pen, layers, progress);
      cancelAnimationFrame(nextFrame);
      if (progress.landing < 1 || progress.tracing < 1) nextFrame = requestAnimationFrame(repaint);
    };
    // It is called before the next paint too, once the layout is known. Asking the canvas for its size here would lay the
    // page out again after each canvas.
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const surface = surfaceOf(entry.contentRect.width, isDark);
      const height = Math.round(entry.contentRect.height * devicePixelRatio);
      if (canvas.width !== surface.side || canvas.height !== height)
        Object.assign(canvas, { width: surface.side, height });
      layers = surface.side > 0 ? layersOf(picture, surface, height) : [];
      repaint();
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(nextFrame);
    };
  }, [JSON.stringify(picture), isDark]);
  return <canvas ref={element} />;
}

/** The wood has a canvas to itself, so that a move does not paint it again. */
export function DiagramPicture({ diagram, crosshair }: { diagram: Diagram; crosshair?: Crosshair | null }): VNode {
  return (
    <span class="diagram" aria-hidden="true">
      <Canvas picture={{ Backdrop: { grid: diagram.grid, zone: diagram.zone } }} />
      <Canvas picture={{ Diagram: { diagram, crosshair: crosshair ?? null } }} />
    </span>
  );
}

/** It is drawn by the style sheet, because a list of moves may have hundreds. */
export function StonePicture({ stone, number }: { stone: Stone; number?: number | null }): VNode {
  return <span class="stone" data-stone={stone} data-number={number} aria-hidden="true" />;
}

// Carries out the core's drawing steps on a canvas.

import { ballGradient, layers } from "#core";
import { match } from "../core/match";
import type {
  Colour,
  Coord,
  Layer,
  Motion,
  Picture,
  RadialGradient,
  Shading,
  Step,
  Stop,
  Surface,
} from "../core/types";

type Pen = CanvasRenderingContext2D;

/** How far the last stone and the rows have got, from 0 to 1. */
export interface Progress {
  landing: number;
  tracing: number;
}

const typeface: string = getComputedStyle(document.documentElement).fontFamily;
const balls: Map<Shading, CanvasGradient> = new Map();

export function layersOf(picture: Picture, surface: Surface, height: number = surface.side): Layer[] {
  return JSON.parse(layers(JSON.stringify(picture), JSON.stringify(surface), height));
}

function css(colour: Colour): string {
  return `#${(((colour << 8) | (colour >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;
}

function withStops(gradient: CanvasGradient, stops: Stop[]): CanvasGradient {
  for (const { share, colour } of stops) gradient.addColorStop(share, css(colour));
  return gradient;
}

/** For a ball of radius 1 at (0, 0). */
function ball(pen: Pen, shading: Shading): CanvasGradient {
  const known = balls.get(shading);
  if (known) return known;
  const { centre, radius, stops }: RadialGradient = JSON.parse(ballGradient(JSON.stringify(shading)));
  const gradient = withStops(pen.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius), stops);
  balls.set(shading, gradient);
  return gradient;
}

/** Fills the path so far, or outlines it with a line of this width. */
function finish(pen: Pen, colour: Colour, outline: number | null): void {
  pen.fillStyle = pen.strokeStyle = css(colour);
  pen.lineWidth = outline ?? 1;
  if (outline === null) pen.fill();
  else pen.stroke();
}

function draw(pen: Pen, step: Step): void {
  pen.save();
  pen.beginPath();
  match(step, {
    Wash: ({ side, to, stops }) => {
      pen.fillStyle = withStops(pen.createLinearGradient(0, 0, to.x, to.y), stops);
      pen.fillRect(0, 0, side, side);
    },
    Line: ({ from, to, width, colour, is_round, dashes }) => {
      pen.lineCap = is_round ? "round" : "butt";
      pen.setLineDash(dashes);
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
      finish(pen, colour, width);
    },
    Curve: ({ from, control1, control2, to, width, colour }) => {
      pen.moveTo(from.x, from.y);
      pen.bezierCurveTo(control1.x, control1.y, control2.x, control2.y, to.x, to.y);
      finish(pen, colour, width);
    },
    Circle: ({ centre, radius, colour, outline }) => {
      pen.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
      finish(pen, colour, outline);
    },
    Rectangle: ({ from, to, rounding, colour, outline }) => {
      pen.roundRect(from.x, from.y, to.x - from.x, to.y - from.y, rounding);
      finish(pen, colour, outline);
    },
    Polygon: ({ corners, colour }) => {
      for (const { x, y } of corners) pen.lineTo(x, y);
      finish(pen, colour, null);
    },
    Ball: ({ centre, radius, shading, opacity }) => {
      pen.transform(radius, 0, 0, radius, centre.x, centre.y);
      pen.arc(0, 0, 1, 0, 2 * Math.PI);
      pen.globalAlpha = opacity;
      pen.fillStyle = ball(pen, shading);
      pen.fill();
    },
    Text: ({ text, centre, height, colour }) => {
      pen.font = `500 ${height}px ${typeface}`;
      pen.textAlign = "center";
      pen.fillStyle = css(colour);
      pen.fillText(text, centre.x, centre.y + 0.35 * height);
    },
  });
  pen.restore();
}

function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function towards(from: Coord, to: Coord, share: number): Coord {
  return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
}

function stepsAt({ motion, steps }: Layer, { landing, tracing }: Progress): Step[] {
  return match<Motion, Step[]>(motion, {
    Still: () => steps,
    Appear: () => steps.slice(0, Math.floor(tracing * (steps.length - 1)) + 1),
    Grow: () =>
      steps.map((step) =>
        "Line" in step ? { Line: { ...step.Line, to: towards(step.Line.from, step.Line.to, tracing) } } : step,
      ),
    Land: (start) =>
      steps.map((step) => {
        if (!("Ball" in step)) return step;
        const { centre, radius, opacity, shading } = step.Ball;
        const [scale, fade] = [between(start.scale, 1, landing), between(start.opacity, 1, landing)];
        return {
          Ball: {
            centre: towards(start.centre, centre, scale),
            radius: radius * scale,
            opacity: opacity * fade,
            shading,
          },
        };
      }),
  });
}

export function paint(pen: Pen, picture: Layer[], progress: Progress = { landing: 1, tracing: 1 }): void {
  for (const step of picture.flatMap((layer) => stepsAt(layer, progress))) draw(pen, step);
}

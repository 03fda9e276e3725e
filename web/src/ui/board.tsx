// A game being played or stepped through: the board, and a panel for each side of the table.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { BoardScreen, Control, Panel, Seat } from "../core/types";
import { keepScreenOn } from "../page/wake";
import { Button, Slider, TopBar } from "./controls";
import { Canvas } from "./pictures";
import { PlayingBoard } from "./playing";

function useScreenOn(isWanted: boolean): void {
  useEffect(() => {
    keepScreenOn(isWanted);
    return () => keepScreenOn(false);
  }, [isWanted]);
}

function SeatCard({
  seat: { stone, name, portrait, detail, score, clock, highlighted, spoken },
}: {
  seat: Seat;
}): VNode {
  const label = clock ? `${spoken}, ${clock.spoken}` : spoken;
  return (
    <div
      class="seat"
      role="img"
      aria-label={label}
      data-on={highlighted}
      data-urgent={clock?.is_urgent}
      style={{ "--left": clock?.share }}
    >
      <span class="picture">
        {portrait && <Canvas picture={{ Portrait: portrait }} />}
        <Canvas kind="swatch" picture={{ Swatch: stone }} />
      </span>
      <span class="words grow">
        <b>{name}</b>
        <span>
          {clock && <time>{clock.text}</time>} {detail}
        </span>
      </span>
      {score !== null && <strong>{score}</strong>}
    </div>
  );
}

function PanelParts({
  panel: { seats, status, timeline, controls, primary, choices },
  side,
}: {
  panel: Panel;
  side: "near" | "far";
}): VNode {
  return (
    <div class={`panel ${side}`}>
      <div class="seats">
        {seats.map((seat) => (
          <SeatCard key={seat.stone} seat={seat} />
        ))}
      </div>
      <div class="status" data-tone={status.tone}>
        <div>
          <h2>{status.headline}</h2>
          {status.badge && <p class="badge">{status.badge}</p>}
          {status.note && <p class="note">{status.note}</p>}
          <p class="detail">{status.detail}</p>
        </div>
      </div>
      <div class="controls">
        {timeline && <Slider timeline={timeline} />}
        <div class="buttons">
          {controls.map((control, place) => (
            <Button key={place} control={control} look="stacked" />
          ))}
        </div>
        <div class="buttons answers">
          {(primary ? [...choices, primary] : choices).map((control, place) => (
            <Button key={place} control={control} look="main" />
          ))}
        </div>
      </div>
    </div>
  );
}

export function BoardLayout({ board, back }: { board: BoardScreen; back: Control | null }): VNode {
  useScreenOn(board.near.seats.some((seat) => seat.clock));
  return (
    <main class={board.far ? "table face-to-face" : "table"}>
      <TopBar back={back} title={board.title} subtitle={board.subtitle} tools={board.tools} />
      {board.far && <PanelParts panel={board.far} side="far" />}
      <PlayingBoard board={board} />
      <PanelParts panel={board.near} side="near" />
    </main>
  );
}

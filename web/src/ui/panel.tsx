// One side of the table: the players, the state of the game, and what can be done about it.

import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import type { Panel, Seat, Status } from "../core/types";
import { Button, Icon, Slider, Words } from "./controls";
import { memo } from "./memo";
import { Canvas, StonePicture } from "./pictures";

const SeatCard: FunctionComponent<{ seat: Seat }> = memo(({ seat }) => {
  const { stone, name, portrait, detail, score, clock, highlighted, spoken } = seat;
  return (
    <div
      class="seat"
      role="img"
      aria-label={clock ? `${spoken}, ${clock.spoken}` : spoken}
      data-on={highlighted}
      data-urgent={clock?.is_urgent}
    >
      <span class="picture">
        {portrait && <Canvas picture={{ Portrait: portrait }} />}
        <StonePicture stone={stone} />
      </span>
      <Words title={name} details={[detail]} />
      {score !== null && <strong>{score}</strong>}
      {clock && <time style={{ "--share": clock.share }}>{clock.text}</time>}
    </div>
  );
});

function StatusCard({ status: { headline, detail, note, badge, glyph, tone } }: { status: Status }): VNode {
  return (
    <div class="status" data-tone={tone}>
      {headline && (
        <div class="status-card">
          <div class="headline">
            {glyph && <Icon glyph={glyph} />}
            <h2>{headline}</h2>
            {badge && <p class="badge">{badge}</p>}
          </div>
          {detail && <p class="detail">{detail}</p>}
          {note && <p class="note">{note}</p>}
        </div>
      )}
    </div>
  );
}

interface PanelParts {
  panel: Panel;
  side: "near" | "far";
  /** What goes between the status and the controls. */
  children?: ComponentChildren;
}

export function SidePanel({ panel, side, children }: PanelParts): VNode {
  const { seats, status, timeline, controls, primary, choices } = panel;
  const answers = primary ? [...choices, primary] : choices;
  return (
    <div class={`panel ${side}`}>
      <div class="seats" data-clocks={seats.some((seat) => seat.clock)}>
        {seats.map((seat, place) => (
          <SeatCard key={place} seat={seat} />
        ))}
      </div>
      <StatusCard status={status} />
      {children}
      <div class="controls">
        {timeline && <Slider timeline={timeline} />}
        <div class="lesser">
          {controls.map((control) => (
            <Button key={control.id} control={control} look="stacked" />
          ))}
        </div>
        <div class="answers" data-several={answers.length > 1}>
          {answers.map((control) => (
            <Button key={control.id} control={control} look="filled" />
          ))}
        </div>
      </div>
    </div>
  );
}

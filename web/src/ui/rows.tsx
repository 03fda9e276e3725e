// The kinds of row in a page or a pane.

import type { FunctionComponent, VNode } from "preact";
import { plotIndexAt } from "#core";
import { match } from "../core/match";
import type { BannerKind, Chart, Illustration, PageRow, Paging } from "../core/types";
import { press } from "../page/link";
import { CardButton, TileGrid } from "./cards";
import { Button, Buttons, Icon, Slider, Words } from "./controls";
import { FieldRow, PickerRow, ToggleRow } from "./forms";
import { memo } from "./memo";
import { Moves } from "./moves";
import { Canvas, DiagramPicture, surfaceOf } from "./pictures";
import { Table } from "./table";

/** A longer code is set smaller, so that it fits on a line. */
const SHORT_CODE = 8;

function Figures({ figures }: { figures: Illustration[] }): VNode {
  return (
    <div class="figures" data-lone={figures.length === 1}>
      {figures.map(({ diagram, title, caption }, place) => (
        <figure key={place}>
          <DiagramPicture diagram={diagram} />
          {(title || caption) && (
            <figcaption>
              <Words title={title} details={[caption]} />
            </figcaption>
          )}
        </figure>
      ))}
    </div>
  );
}

function Banner({ headline, detail, kind }: { headline: string; detail: string; kind: BannerKind }): VNode {
  // Work that counts its progress in the headline is news only once.
  const news = kind === "Busy" ? kind : headline;
  return (
    <div class="banner" data-kind={kind} data-long={headline.length > SHORT_CODE} data-news={news} role="status">
      {kind === "Busy" && <span class="spinner" />}
      {kind === "Done" && <Icon glyph="Confirm" />}
      {kind === "Problem" && <Icon glyph="Report" />}
      <Words title={headline} details={[detail]} />
    </div>
  );
}

/** A pointer scrubs the picture itself. Keys and screen readers have a slider, which is not seen. */
function ChartRow({ chart: { headline, caption, plot, spoken, timeline } }: { chart: Chart }): VNode {
  const scrub = (event: PointerEvent): void => {
    if (!timeline || event.buttons !== 1 || !(event.target instanceof HTMLCanvasElement)) return;
    const surface = surfaceOf(event.target.clientWidth, false);
    const index = plotIndexAt(JSON.stringify(plot), JSON.stringify(surface), event.offsetX * surface.dp);
    if (index !== timeline.position) press(timeline.stops[index]);
  };
  return (
    <div class="chart">
      {headline && <strong>{headline}</strong>}
      <div role="img" aria-label={spoken} onPointerDown={scrub} onPointerMove={scrub}>
        <Canvas picture={{ Plot: plot }} />
      </div>
      {caption && <p>{caption}</p>}
      {timeline && (
        <span class="unseen">
          <Slider timeline={timeline} name={caption} />
        </span>
      )}
    </div>
  );
}

function PagingRow({ paging }: { paging: Paging }): VNode {
  return (
    <div class="paging">
      <Button control={paging.previous} look="tool" />
      <span aria-live="polite">{paging.text}</span>
      <Button control={paging.next} look="tool" />
    </div>
  );
}

/** `group` names a row that has no name of its own. */
export const Row: FunctionComponent<{ row: PageRow; group: string }> = memo(({ row, group }) => {
  return match<PageRow, VNode>(row, {
    Paragraph: ({ text }) => <p class="paragraph">{text}</p>,
    Figures: ({ figures }) => <Figures figures={figures} />,
    Empty: ({ glyph, headline, detail }) => (
      <div class="empty">
        <Icon glyph={glyph} />
        <Words title={headline} details={[detail]} />
      </div>
    ),
    Banner: (banner) => <Banner {...banner} />,
    Scannable: ({ code, spoken }) => (
      <div class="scannable" role="img" aria-label={spoken}>
        <Canvas picture={{ QrCode: code }} />
      </div>
    ),
    Link: ({ card }) => <CardButton card={card} look="link" />,
    Buttons: ({ controls }) => <Buttons controls={controls} />,
    Tiles: ({ tiles }) => <TileGrid tiles={tiles} />,
    Table: ({ table }) => <Table table={table} />,
    Moves: ({ moves }) => <Moves moves={moves} />,
    Paging: ({ paging }) => <PagingRow paging={paging} />,
    Chart: ({ chart }) => <ChartRow chart={chart} />,
    Picker: ({ picker }) => <PickerRow picker={picker} group={group} />,
    Toggle: ({ toggle }) => <ToggleRow toggle={toggle} />,
    Field: ({ field }) => <FieldRow field={field} />,
  });
});

// The top of every screen: the way back, the title, the tools and any notice.

import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Card, Control, Notice } from "../core/types";
import { sending } from "../page/taps";
import { CardPicture } from "./cards";
import { Button } from "./controls";
import { ShownFrame } from "./frame";

interface HeaderParts {
  title: string;
  subtitle: string;
  tools: Control[];
  player?: Card | null;
}

/** It takes room of its own, so that it covers no control. */
function NoticeBar({ notice }: { notice: Notice }): VNode {
  return (
    <div class="notice" role={notice.is_busy ? "status" : "alert"}>
      <p>{notice.text}</p>
      <Button control={notice.dismiss} look="tool" />
    </div>
  );
}

export function Header({ title, subtitle, tools, player }: HeaderParts): VNode {
  const frame = useContext(ShownFrame);
  const back = frame?.tabs.length ? null : frame?.back;
  return (
    <header>
      <div class="bar" data-tools={tools.length}>
        {back && <Button control={back} look="tool" />}
        <h1 tabIndex={-1}>
          <span class="title">{title}</span> {subtitle && <small>{subtitle}</small>}
        </h1>
        {tools.map((tool) => (
          <Button key={tool.id} control={tool} look="tool" />
        ))}
        {player && (
          <button type="button" class="player" data-id={player.id} onClick={sending(player.command)}>
            <span>{player.title}</span>
            <CardPicture card={player} />
          </button>
        )}
      </div>
      {frame?.notice && <NoticeBar notice={frame.notice} />}
    </header>
  );
}

// Generated from the Rust types, which have the documentation: see web/core/src/types.rs.

export type Action =
  | { Press: { command: Command } }
  | { Submit: { command: Command; text: string } }
  | { Touch: { phase: TouchPhase; x: number; y: number } }
  | { Key: { key: BoardKey } }
  | "Back"
  | { Configure: { device: Device } }
  | { Visible: { visible: boolean } }
  | { Open: { link: string } }
  | { Reopen: { place: string } }
  | { Import: { name: string; contents: Array<number> } }
  | { Unreadable: { name: string; cause: string } }
  | { Unlock: { key: DeviceKey } }
  | { KeyUnreadable: { cause: string } };
export type Alternative = { label: string; detail: string | null; stones: Array<Stone>; selected: boolean; command: Command };
export type Answer =
  | "Contents"
  | { Texts: Array<string> }
  | { Names: Array<string> }
  | "Nothing"
  | { Failed: string };
export type Appearance =
  | "system"
  | "light"
  | "dark";
export type BannerKind =
  | "Busy"
  | "Done"
  | "Problem"
  | "Code";
export type BoardGrid = { xs: Array<number>; ys: Array<number>; pitch: number; ends: LineEnds; stars: Array<Spot>; column_labels: Array<string>; row_labels: Array<string>; label_inset: number };
export type BoardKey =
  | "Left"
  | "Right"
  | "Up"
  | "Down"
  | "Enter"
  | "Earlier"
  | "Later"
  | "Explain";
export type BoardPoint = { spot: Spot; label: string; command: Command | null };
export type BoardScreen = { title: string; subtitle: string; tools: Array<Control>; diagram: Diagram; crosshair: Crosshair | null; points: Array<BoardPoint>; takes_keys: boolean; near: Panel; far: Panel | null };
export type Capability =
  | "Touch"
  | "Mouse"
  | "Sound"
  | "Haptics"
  | "Themes"
  | "UpsideDown"
  | "Clipboard"
  | "PickFile"
  | "Share";
export type Card = { title: string; details: Array<string>; glyph: Glyph; thumbnail: Diagram | null; portrait: Portrait | null; state: CardState; command: Command };
export type CardState =
  | "Plain"
  | "Current"
  | "Done";
export type Chart = { headline: string | null; plot: Plot; caption: string; spoken: string; timeline: Timeline | null };
export type Colour = number;
export type Command = string;
export type Control = { label: string; glyph: Glyph; command: Command | null };
export type Coord = { x: number; y: number };
export type Countdown = { text: string; spoken: string; share: number; is_urgent: boolean };
export type Crosshair = { spot: Spot; stone: Stone | null };
export type Cue =
  | { Sound: { occasion: Occasion } }
  | { Haptic: { occasion: Occasion } }
  | { Announce: { text: string } }
  | { Share: { text: string } }
  | { ShareFile: { name: string; contents: string } }
  | { SharePicture: { name: string; diagram: Diagram } }
  | "PickFile"
  | "Paste"
  | { Copy: { text: string } }
  | { Browse: { url: string } }
  | "ReplaceKey";
export type Device = { locales: Array<string>; utc_offset_seconds: number };
export type DeviceKey = string;
export type Diagram = { grid: BoardGrid; stones: Array<PlacedStone>; rows: Array<RowMark>; forbidden: Array<ForbiddenMark>; marks: Array<PointMark>; tags: Array<ShapeTag>; zone: Zone | null };
export type Field = { label: string; value: string; kind: FieldKind; remark: string | null; is_wrong: boolean; submit: Control };
export type FieldKind =
  | "Words"
  | "Code"
  | "Address"
  | "Sentence"
  | "Path";
export type FileOperation =
  | { Load: string }
  | { LoadMany: Array<string> }
  | { Save: string }
  | { Delete: string }
  | { SetAside: string }
  | "List";
export type ForbiddenMark = { spot: Spot; played: boolean };
export type Frame = { handled: number; language: string; appearance: Appearance; place: Place; screen: Screen; back: Control | null; prompt: Prompt | null; notice: Notice | null; is_in_online_game: boolean; needs_key: boolean; key_help: string | null; cues: Array<NumberedCue> };
export type Glyph =
  | "Account"
  | "Add"
  | "Back"
  | "Block"
  | "Bookmark"
  | "Branch"
  | "Chart"
  | "Close"
  | "Coach"
  | "Computer"
  | "Confirm"
  | "Delete"
  | "Draw"
  | "Edit"
  | "File"
  | "First"
  | "Friends"
  | "Guide"
  | "Hint"
  | "History"
  | "Key"
  | "Last"
  | "Leaderboard"
  | "LevelDown"
  | "LevelUp"
  | "MarksOff"
  | "MarksOn"
  | "More"
  | "Next"
  | "Online"
  | "Pass"
  | "Paste"
  | "Pause"
  | "Picture"
  | "Play"
  | "Previous"
  | "Problem"
  | "Rematch"
  | "Report"
  | "Resign"
  | "Review"
  | "Settings"
  | "Shapes"
  | "Share"
  | "Study"
  | "Swap"
  | "Tournament"
  | "Undo";
export type HomeScreen = { title: string; emblem: Diagram; player: Card; resume: Card | null; next_heading: string; next: Card; path: Card; milestones: Array<Milestone>; modes: Array<Card>; links: Array<Control> };
export type Illustration = { diagram: Diagram; title: string; caption: string };
export type Input =
  | { Action: Action }
  | { Stored: { ticket: Ticket; answer: Answer } }
  | { Advanced: { ticket: Ticket; percent: number } }
  | { Finished: { ticket: Ticket; finding: string } }
  | "Woke"
  | { Crashed: string }
  | { Socket: SocketNews };
export type Layer = { motion: Motion; steps: Array<Step> };
export type LineEnds = { left: number; top: number; right: number; bottom: number };
export type MarkKind =
  | "Good"
  | "Bad"
  | "Plain"
  | "Black"
  | "White";
export type Milestone = { portrait: Portrait; state: CardState };
export type Motion =
  | "Still"
  | { Land: { centre: Coord; scale: number; opacity: number } }
  | "Appear"
  | "Grow";
export type Notice = { text: string; dismiss: Control; is_busy: boolean };
export type NumberedCue = { number: number; cue: Cue };
export type Occasion =
  | "Aim"
  | "Stone"
  | "Win"
  | "End"
  | "Alert";
export type Order =
  | { Store: { ticket: Ticket; operation: FileOperation } }
  | { Start: { ticket: Ticket; job: string; needs_engine: boolean; delay_ms: number; has_attachment: boolean } }
  | { Stop: Ticket }
  | { Wake: number }
  | { WakeSocket: number }
  | { Dial: string }
  | { Send: string }
  | "HangUp";
export type Page = { title: string; sections: Array<PageSection>; pinned: RankLine | null; footer: Array<Control> };
export type PageRow =
  | { Paragraph: { text: string } }
  | { Figure: { diagram: Diagram; title: string; caption: string } }
  | { Figures: { figures: Array<Illustration> } }
  | { Empty: { glyph: Glyph; headline: string; detail: string } }
  | { Chart: { chart: Chart } }
  | { Segments: { alternatives: Array<Alternative> } }
  | { Choice: { alternatives: Array<Alternative> } }
  | { Scale: { alternatives: Array<Alternative> } }
  | { Toggle: { label: string; detail: string; on: boolean; command: Command } }
  | { Link: { card: Card } }
  | { Field: { field: Field } }
  | { Banner: { headline: string; detail: string; kind: BannerKind } }
  | { Rank: { line: RankLine } };
export type PageSection = { title: string | null; rows: Array<PageRow> };
export type Panel = { seats: Array<Seat>; status: Status; timeline: Timeline | null; controls: Array<Control>; primary: Control | null; choices: Array<Control> };
export type Picture =
  | { Backdrop: { grid: BoardGrid; zone: Zone | null } }
  | { Diagram: { diagram: Diagram; crosshair: Crosshair | null } }
  | { Swatch: Stone }
  | { Portrait: Portrait }
  | { Plot: Plot };
export type Place = { depth: number; key: string };
export type PlacedStone = { spot: Spot; stone: Stone; number: number | null; is_last: boolean };
export type Plot = { values: Array<number>; is_balance: boolean; levels: Array<string>; ticks: Array<PlotLabel>; flags: Array<PlotLabel>; cursor: number | null };
export type PlotLabel = { index: number; text: string };
export type PointMark = { spot: Spot; kind: MarkKind; text: string };
export type Portrait =
  | { Rival: { level: number } }
  | { Person: { initial: string; number: number } };
export type Prompt = { id: number; title: string; detail: string; accept: Control; decline: Control; flipped: boolean };
export type RadialGradient = { centre: Coord; radius: number; stops: Array<Stop> };
export type RankLine = { place: string; name: string; detail: string; figure: string; is_own: boolean };
export type RowKind =
  | "Win"
  | "Foul"
  | "Void"
  | "Noted";
export type RowMark = { kind: RowKind; spots: Array<Spot> };
export type Screen =
  | { Home: { home: HomeScreen } }
  | { Board: { board: BoardScreen } }
  | { Rows: { page: Page } };
export type Seat = { stone: Stone; name: string; portrait: Portrait | null; detail: string; score: number | null; clock: Countdown | null; highlighted: boolean; spoken: string };
export type Setup = { capabilities: Array<Capability>; device: Device; seed: number; server: string | null; page: string };
export type Shading =
  | "BlackStone"
  | "WhiteStone"
  | "Shadow";
export type ShapeTag = { text: string; x: number; y: number; width: number };
export type SocketNews =
  | "Opened"
  | { Received: string }
  | { Closed: string }
  | "Due";
export type Spot = { column: number; row: number };
export type Status = { headline: string; detail: string; note: string | null; badge: string | null; tone: Tone };
export type Step =
  | { Wash: { side: number; to: Coord; stops: Array<Stop> } }
  | { Line: { from: Coord; to: Coord; width: number; colour: Colour; is_round: boolean; dashes: Array<number> } }
  | { Curve: { from: Coord; control1: Coord; control2: Coord; to: Coord; width: number; colour: Colour } }
  | { Circle: { centre: Coord; radius: number; colour: Colour; outline: number | null } }
  | { Rectangle: { from: Coord; to: Coord; rounding: number; colour: Colour; outline: number | null } }
  | { Polygon: { corners: Array<Coord>; colour: Colour } }
  | { Ball: { centre: Coord; radius: number; shading: Shading; opacity: number } }
  | { Text: { text: string; centre: Coord; height: number; colour: Colour } };
export type Stone =
  | "black"
  | "white";
export type Stop = { share: number; colour: Colour };
export type Surface = { side: number; dp: number; pixel: number; is_dark: boolean };
export type Ticket = number;
export type Timeline = { label: string; position: number; stops: Array<Command> };
export type Tone =
  | "Plain"
  | "Waiting"
  | "Warning"
  | "Finished";
export type TouchPhase =
  | "Down"
  | "Drag"
  | "Up"
  | "Cancel"
  | "Hover";
export type Zone = { first: Spot; last: Spot };

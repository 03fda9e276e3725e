// Generated from the Rust types, which have the documentation: see web/core/src/types.rs.

export type Action =
  | { Press: { command: Command } }
  | { Tap: { command: Command; held_ms: number } }
  | { Type: { field: string; text: string } }
  | { Touch: { phase: TouchPhase; x: number; y: number } }
  | { Key: { key: BoardKey } }
  | "Back"
  | { Configure: { device: Device } }
  | { Visible: { visible: boolean } }
  | { Open: { link: string } }
  | { Reopen: { route: string } }
  | "Resume"
  | { Import: { name: string; contents: Array<number> } }
  | { Unreadable: { name: string; cause: string } }
  | { Unlock: { key: DeviceKey } }
  | { KeyUnreadable: { cause: string } }
  | "NotificationsRefused"
  | "BackUp"
  | { Restore: { contents: Array<number> } }
  | { StorageKept: { is_lasting: boolean } };
export type Alternative = { label: string; detail: string | null; stones: Array<Stone>; keys: string; selected: boolean; command: Command };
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
export type BoardScreen = { title: string; subtitle: string; tools: Array<Control>; diagram: Diagram; crosshair: Crosshair | null; points: Array<BoardPoint>; takes_keys: boolean; near: Panel; far: Panel | null; panes: Array<Pane> };
export type Capability =
  | "Touch"
  | "Mouse"
  | "Sound"
  | "Haptics"
  | "Themes"
  | "UpsideDown"
  | "Clipboard"
  | "PickFile"
  | "Share"
  | "Notifications";
export type Card = { id: string; title: string; details: Array<string>; glyph: Glyph; thumbnail: Diagram | null; portrait: Portrait | null; progress: number | null; state: CardState; command: Command };
export type CardState =
  | "Plain"
  | "Current"
  | "Done"
  | "Chosen";
export type Cell =
  | { Text: { text: string; detail: string } }
  | { Piece: { stone: Stone; text: string } }
  | { Bar: { black: number; white: number; text: string } }
  | { Sign: { glyph: Glyph; spoken: string } }
  | { Choices: { alternatives: Array<Alternative> } };
export type Chart = { headline: string | null; plot: Plot; caption: string; spoken: string; timeline: Timeline | null };
export type Colour = number;
export type ColumnKind =
  | "Fill"
  | "Fit"
  | "Number";
export type Command = string;
export type Control = { id: string; label: string; glyph: Glyph; role: Role; command: Command | null };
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
  | "ReplaceKey"
  | { CheckTurns: { wanted: boolean; channel: string } }
  | "KeepStorage";
export type DataColumn = { title: string; kind: ColumnKind; priority: Priority };
export type DataRow = { id: string; cells: Array<Cell>; highlighted: boolean; command: Command | null };
export type DataTable = { label: string; columns: Array<DataColumn>; rows: Array<DataRow> };
export type Device = { locales: Array<string>; utc_offset_seconds: number };
export type DeviceKey = string;
export type Diagram = { grid: BoardGrid; stones: Array<PlacedStone>; rows: Array<RowMark>; forbidden: Array<ForbiddenMark>; marks: Array<PointMark>; tags: Array<ShapeTag>; zone: Zone | null };
export type Field = { id: string; label: string; value: string; kind: FieldKind; remark: string | null; is_wrong: boolean; button: Control | null; submit: Command | null };
export type FieldKind =
  | "Words"
  | "Code"
  | "Secret"
  | "Address"
  | "Prose"
  | "Path";
export type FileOperation =
  | { Load: string }
  | { LoadMany: Array<string> }
  | { Save: string }
  | { Delete: string }
  | { SetAside: string }
  | "List";
export type ForbiddenMark = { spot: Spot; played: boolean };
export type Frame = { handled: number; language: string; appearance: Appearance; place: Place; screen: Screen; tabs: Array<TabItem>; back: Control | null; prompt: Prompt | null; menu: Menu | null; focus: string; notice: Notice | null; is_in_online_game: boolean; games_waiting: number; needs_key: boolean; key_help: string | null; cues: Array<NumberedCue> };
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
  | "Devices"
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
  | "White"
  | "Variation"
  | "Engine";
export type Menu = { title: string; controls: Array<Control>; dismiss: Control; flipped: boolean };
export type Motion =
  | "Still"
  | { Land: { centre: Coord; scale: number; opacity: number } }
  | "Appear"
  | "Grow";
export type MoveLine = { depth: number; head: Cell | null; tokens: Array<MoveToken> };
export type MoveList = { label: string; lines: Array<MoveLine> };
export type MoveToken = { id: string; stone: Stone | null; number: number | null; text: string; spoken: string; is_current: boolean; command: Command };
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
  | { Start: { ticket: Ticket; job: string; needs_engine: boolean; leaves_state: boolean; delay_ms: number; has_attachment: boolean } }
  | { Stop: Ticket }
  | { Wake: number }
  | { WakeSocket: number }
  | { Dial: string }
  | { Send: string }
  | "HangUp";
export type Page = { title: string; subtitle: string; tools: Array<Control>; player: Card | null; sections: Array<PageSection>; panes: Array<Pane>; is_prose: boolean; footer: Array<Control> };
export type PageRow =
  | { Paragraph: { text: string } }
  | { Figures: { figures: Array<Illustration> } }
  | { Empty: { glyph: Glyph; headline: string; detail: string } }
  | { Banner: { headline: string; detail: string; kind: BannerKind } }
  | { Scannable: { code: QrCode; spoken: string } }
  | { Link: { card: Card } }
  | { Buttons: { controls: Array<Control> } }
  | { Tiles: { tiles: Tiles } }
  | { Table: { table: DataTable } }
  | { Moves: { moves: MoveList } }
  | { Paging: { paging: Paging } }
  | { Chart: { chart: Chart } }
  | { Picker: { picker: Picker } }
  | { Toggle: { toggle: Toggle } }
  | { Field: { field: Field } };
export type PageSection = { id: string; title: string | null; is_wide: boolean; rows: Array<PageRow> };
export type Paging = { text: string; previous: Control; next: Control };
export type Pane = { id: string; title: string; weight: number; selected: boolean; command: Command; sections: Array<PageSection> };
export type Panel = { seats: Array<Seat>; status: Status; timeline: Timeline | null; controls: Array<Control>; primary: Control | null; choices: Array<Control> };
export type Picker = { id: string; label: string; style: PickerStyle; alternatives: Array<Alternative> };
export type PickerStyle =
  | "Chips"
  | "List";
export type Picture =
  | { Backdrop: { grid: BoardGrid; zone: Zone | null } }
  | { Diagram: { diagram: Diagram; crosshair: Crosshair | null } }
  | { Portrait: Portrait }
  | { Plot: Plot }
  | { QrCode: QrCode };
export type Place = { depth: number; route: string; key: string };
export type PlacedStone = { spot: Spot; stone: Stone; number: number | null; is_last: boolean };
export type Plot = { values: Array<number>; is_balance: boolean; levels: Array<string>; ticks: Array<PlotLabel>; flags: Array<PlotLabel>; cursor: number | null };
export type PlotLabel = { index: number; text: string };
export type PointMark = { spot: Spot; kind: MarkKind; text: string };
export type Portrait =
  | { Rival: { level: number } }
  | { Person: { initial: string; number: number } };
export type Priority =
  | "Always"
  | "Roomy"
  | "Wide";
export type Prompt = { id: number; title: string; detail: string; accept: Control; decline: Control; dismiss: Control; flipped: boolean };
export type QrCode = { rows: Array<string> };
export type RadialGradient = { centre: Coord; radius: number; stops: Array<Stop> };
export type Role =
  | "Plain"
  | "Primary"
  | "Destructive"
  | "Step"
  | "Confirm";
export type RowKind =
  | "Win"
  | "Foul"
  | "Void"
  | "Noted";
export type RowMark = { kind: RowKind; spots: Array<Spot> };
export type Screen =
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
export type Status = { headline: string; detail: string; note: string | null; badge: string | null; glyph: Glyph | null; tone: Tone };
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
export type TabItem = { control: Control; selected: boolean };
export type Ticket = number;
export type TileSize =
  | "Face"
  | "Small"
  | "Medium"
  | "Large";
export type Tiles = { size: TileSize; cards: Array<Card> };
export type Timeline = { label: string; position: number; stops: Array<Command> };
export type Toggle = { id: string; label: string; detail: string; on: boolean; command: Command };
export type Tone =
  | "Plain"
  | "Waiting"
  | "Warning"
  | "Won"
  | "Lost"
  | "Drawn"
  | "Finished";
export type TouchPhase =
  | "Down"
  | "Drag"
  | "Up"
  | "Cancel"
  | "Hover";
export type Zone = { first: Spot; last: Spot };

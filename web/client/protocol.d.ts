// Made from minesweeper/app/protocol.py, where the comments are. Do not edit.

import type { Message } from "../common/types.js";

export type ClueKind = "number" | "line" | "zone" | "lighthouse";

export type MarkKind = "number" | "broken" | "known" | "shared" | "group" | "safe" | "mine" | "if-safe" | "if-mine" | "faint" | "wrong" | "doubt" | "odds" | "move";

export type Skill = "all-mines" | "satisfied" | "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "reduced" | "corner" | "groups" | "supposing" | "mine-count";

export type Guess = "mine" | "needless" | "true";

export type Format = "grid" | "mbf" | "hex" | "mine" | "tatham" | "bm" | "link" | "rawvf" | "svg";

export type DailyLevel = "easy" | "pocket" | "medium" | "hard";

export type Level = DailyLevel | "evil" | "custom";

export type StandardLevel = DailyLevel | "evil";

export type Side = "left" | "right" | "top" | "bottom";

export type PuzzleRule = "land" | "fog" | "lines" | "zones" | "lighthouses";

export type Deal = "no-guess" | "random";

export type Logic = "any" | "gentle" | "tricky";

export type Grade = "no-guess" | "gentle" | "tricky" | "random";

export type RecordsLevel = DailyLevel | "evil" | "other";

export type Origin = "dealt" | "again" | "daily" | "shared";

export type Phase = "ready" | "playing" | "paused" | "won" | "lost";

export type Gesture = "tap" | "hold" | "open" | "buoy" | "chord";

export type Chording = "click" | "both" | "off";

export type TopMeasure = "rate" | "efficiency" | "buoyless";

export type Saving = "store" | "clear" | "leave";

export type SceneName = "game" | "review" | "lesson" | "drill" | "position" | "puzzle" | "editor";

export type How = "open" | "buoy" | "both" | "chord";

export type Stored = Record<string, string | null>;

export interface ChoiceData {
  level: Level;
  deal: Deal;
  logic: Logic;
  custom: [number, number, number];
}

export interface ChoiceChange {
  level?: Level;
  deal?: Deal;
  logic?: Logic;
  custom?: [number, number, number];
}

export interface Preferences {
  keep: boolean;
  dim?: boolean;
  notes?: boolean;
  tapBuoys?: boolean;
  holdOpens?: boolean;
  live?: boolean;
  chording?: Chording;
}

export interface Bare {
  type: "play" | "pause" | "new-game" | "undo" | "try-again" | "take-back" | "hint" | "odds" | "why" | "dismiss" | "leave" | "skills" | "export-formats" | "erase" | "chart" | "make-ahead" | "backup" | "solve" | "illustrate" | "onward" | "try-it" | "play-on" | "report" | "look-away" | "look-back" | "first-game";
}

export interface Start {
  type: "start";
  stored: Stored;
  preferences: Preferences;
  bare?: boolean;
  save?: string | null;
  showedChosen?: string | null;
}

export interface Configure {
  type: "configure";
  preferences: Preferences;
  byOtherTab: boolean;
}

export interface CatchUp {
  type: "catch-up";
  stored: Stored;
}

export interface Aim {
  place: number;
  size: [number, number];
}

export interface Press {
  place: number;
  size: [number, number];
  type: "press";
}

export interface MoveCommand {
  place: number;
  size: [number, number];
  type: "move";
  gesture: Gesture;
  byMouse?: boolean;
}

export interface SetPad {
  type: "pad";
  buoying: boolean;
}

export interface Choose {
  type: "choose";
  choice: ChoiceChange;
}

export interface CheckCustom {
  type: "check-custom";
  sides: [number, number];
  mines?: number;
}

export interface TurnFrame {
  type: "turn-frame";
  by: number;
}

export interface OpenReview {
  type: "review";
  id?: string;
}

export interface Seek {
  type: "seek";
  step?: number;
  time?: number;
  by?: number;
  quiet?: boolean;
}

export interface OpenLesson {
  type: "lesson";
  key?: string;
  skill?: Skill;
}

export interface OpenPuzzle {
  type: "puzzle";
  id?: string;
}

export interface ChooseClue {
  type: "clue";
  id: number;
}

export interface EndlessChoice {
  rules: Array<PuzzleRule>;
  side: number;
  grade: number;
}

export interface OrderEndless {
  type: "offer-endless" | "endless" | "add-to-set";
  choice?: EndlessChoice;
}

export interface StartDrills {
  type: "drills";
  skill?: Skill;
  rush?: boolean;
}

export interface RecordsFilter {
  level?: RecordsLevel;
  grade?: Grade;
}

export interface AskRecords {
  level?: RecordsLevel;
  grade?: Grade;
  type: "records";
}

export interface HistoryFilter {
  level: DailyLevel | "evil" | "other" | "all";
  grade: Grade | "all";
  result: "all" | "won" | "lost";
  sort: TopMeasure | "date" | "time";
}

export interface AskHistory {
  type: "history" | "history-file";
  filter: HistoryFilter;
  count: number;
}

export interface AskToday {
  type: "today";
  date?: string;
}

export interface Dated {
  type: "daily-puzzle";
  date: string;
}

export interface PlayDaily {
  type: "daily";
  date: string;
  level: DailyLevel;
}

export interface Load {
  type: "load" | "preview" | "restore";
  size: number;
  text?: string;
  bytes?: string;
  name?: string;
}

export interface PictureSize {
  type: "picture-size";
  width: number;
  height: number;
}

export interface ReadPicture {
  type: "picture";
  width: number;
  height: number;
  rgb: string;
}

export interface OpenEditor {
  type: "edit";
  blank?: boolean;
}

export interface PickBrush {
  type: "brush";
  brush: string;
  alike: boolean;
}

export interface TypeKey {
  type: "type";
  key: string;
  place: number;
}

export interface MoveEdge {
  type: "edge";
  side: Side;
  by: number;
}

export interface Reshape {
  type: "reshape";
  sides: [number, number];
  mines: number | null;
  cut: Array<Side>;
}

export interface FollowLink {
  type: "link";
  fragment: string;
}

export interface Confirm {
  type: "confirm";
  yes: boolean;
  offer: string;
}

export interface Share {
  type: "share";
  id?: string;
}

export interface Export {
  type: "export";
  format: Format;
  address?: string;
}

export type Command = Bare | Start | Configure | CatchUp | Press | MoveCommand | SetPad | Choose | CheckCustom | TurnFrame | OpenReview | Seek | OpenLesson | AskRecords | Dated | PlayDaily | Load | FollowLink | Confirm | StartDrills | Export | Share | OpenPuzzle | ChooseClue | OrderEndless | AskToday | PictureSize | ReadPicture | OpenEditor | PickBrush | TypeKey | MoveEdge | Reshape | AskHistory;

export interface Request {
  command: Command;
  now: number;
  shown: number;
  wall: number;
  today: string;
  seed: string;
}

export type Ability = "move" | "press" | "hint" | "odds" | "play" | "pause" | "new-game" | "choose" | "leave" | "try-again";

export interface ClueView {
  id: number;
  kind: ClueKind;
  count: number;
  places: Array<number>;
  place: number | null;
  margin: [number, number] | null;
  name: Message | null;
  finished: boolean;
  lit: boolean;
  mark: [MarkKind, string] | null;
}

export interface BoardView {
  width: number;
  height: number;
  squares: string;
  mines: number | null;
  buoys: number;
  unmarked: number | null;
  marks?: Array<[number, MarkKind, string]>;
  odds?: Array<[number, number]>;
  start?: number;
  last?: number;
  covered?: boolean;
  fixed?: boolean;
  clues?: Array<ClueView>;
  margin?: number;
  cut?: Array<Side>;
  beyond?: Array<[[number, number], MarkKind, string]>;
  photo?: [number, number, number, number];
}

export interface Coach {
  text: Message;
  frame: number;
  frames: number;
  next: "explain" | "play" | null;
  skill: Skill | null;
  how: How | null;
  close: "dismiss" | "leave";
}

export interface Insight {
  praise: Message | null;
  advice: Message | null;
  skill: Skill | null;
}

export type EndingAction = "try-again" | "new-game" | "today" | "why" | "take-back" | "review" | "report" | "share";

export interface Shareable {
  text: Message;
  link: string;
}

export interface Ending {
  actions: [Array<EndingAction>, Array<EndingAction>];
  isWon: boolean;
  best: boolean;
  title: Message;
  text: Message | null;
  facts: Array<Message>;
  notes: Array<Message>;
  statistics: Message;
  share: Shareable | null;
  insight?: Insight;
}

export interface Lesson {
  title: Message;
  text: Message;
  how: How | null;
  done: boolean;
  next: OpenLesson | OpenPuzzle | null;
  skill: Skill | null;
}

export interface RushClock {
  left: number;
  running: boolean;
  goesOn: boolean;
}

export interface Task {
  title?: Message;
  text: Message;
  how: How | null;
  offers: Array<"next" | "again" | "play-on">;
  again?: StartDrills;
  rush?: RushClock;
}

export interface Review {
  id: string;
  step: number;
  steps: number;
  text: Message;
  time: number;
  until: number;
  wait: number;
  trail: Array<[number, number, number, number]>;
  player: string;
  statistics: Message;
  details: Message;
  timeline: Array<[number, Guess | "pause"]>;
}

export interface FailedDeal {
  text: Message;
  remedies: Array<[Message, ChoiceChange]>;
}

export type PuzzleAction = "onward" | "copy" | "chart" | "today" | "try-again" | "share";

export interface PuzzleEnding {
  stars: number;
  title: Message;
  remarks: Array<Message>;
  actions: Array<PuzzleAction>;
  summary: Message | null;
  share: Shareable | null;
  lesson: [string, Message] | null;
}

export interface PuzzlePanel {
  phase: Phase;
  stars: number;
  text: Message;
  how: How | null;
  rules: Array<Message>;
  hasNewRules: boolean;
  isBegun: boolean;
  isOnChart: boolean;
  makesAhead: boolean;
  ending: PuzzleEnding | null;
}

export interface Editor {
  text: Message;
  isTrue: boolean;
  signs: string;
  brush: string;
  alike: boolean | null;
}

export interface Invitation {
  text: Message;
  isPuzzle: boolean;
}

export interface Panels {
  coach?: Coach;
  result?: Ending;
  lesson?: Lesson;
  task?: Task;
  puzzle?: PuzzlePanel;
  review?: Review;
  study?: Message;
  editor?: Editor;
  failedDeal?: FailedDeal;
}

export interface View {
  width: number;
  height: number;
  squares: string;
  mines: number | null;
  buoys: number;
  unmarked: number | null;
  marks?: Array<[number, MarkKind, string]>;
  odds?: Array<[number, number]>;
  start?: number;
  last?: number;
  covered?: boolean;
  fixed?: boolean;
  clues?: Array<ClueView>;
  margin?: number;
  cut?: Array<Side>;
  beyond?: Array<[[number, number], MarkKind, string]>;
  photo?: [number, number, number, number];
  coach?: Coach;
  result?: Ending;
  lesson?: Lesson;
  task?: Task;
  puzzle?: PuzzlePanel;
  review?: Review;
  study?: Message;
  editor?: Editor;
  failedDeal?: FailedDeal;
  scene: SceneName;
  nested: boolean;
  layersBehind: number;
  address: string | null;
  voyage: Invitation | null;
  isTodayDone: boolean;
  can: Array<Ability>;
  caption: Message | null;
  clock: number;
  buoying: boolean;
  opensBy: Array<Gesture>;
  holdShows: Record<string, string>;
  gameId: string;
  phase: Phase;
  choice: ChoiceData;
  grade: Grade;
  grades: Array<Grade>;
  clicks: number;
  best: Message | null;
  laid: boolean;
  locked: boolean;
  undo: boolean;
  lastGame: string | null;
  idle: boolean;
  chosen: boolean;
  awaitsLink: boolean;
}

export interface SquareEvent {
  type: "opened" | "buoy-set" | "buoy-lifted" | "blocked" | "lost" | "won" | "solved" | "start-here";
  place: number;
}

export interface ChordRefused {
  type: "chord-refused";
  places: Array<number>;
}

export interface BareEvent {
  type: "explained" | "dropped" | "right" | "wrong" | "lit";
}

export type Event = SquareEvent | ChordRefused | BareEvent;

export interface PlayedGame {
  id: string;
  ended: number;
  size: string;
  won: boolean;
  assisted: boolean;
  origin: Origin | null;
  replay: boolean;
  time: string;
  seconds: number;
  bbbv: number;
  rate: number | null;
  efficiency: number;
  clicks: number;
}

export interface GameTotals {
  played: number;
  won: number;
  wonPercent: number;
  streak: number;
  bestStreak: number;
}

export interface RecordsPage {
  level: RecordsLevel;
  levels: Array<RecordsLevel>;
  grade: Grade;
  grades: Array<Grade>;
  total: GameTotals | null;
  bests: Array<PlayedGame>;
  tops: Array<[TopMeasure, PlayedGame]>;
  means: Array<[number, string]>;
  recent: Array<PlayedGame>;
  habit: Message;
  custom: Array<[string, Grade, string]>;
}

export interface HistoryPage {
  levels: Array<RecordsLevel>;
  grades: Array<Grade>;
  total: number;
  games: Array<PlayedGame>;
  measure: TopMeasure | "time";
  chart: Array<[number, string]>;
}

export type DayOutcome = "won" | "late";

export interface DailyTile {
  level: DailyLevel;
  status: Message;
  outcome: DayOutcome | null;
}

export interface TodayPage {
  date: string;
  isPast: boolean;
  streak: number;
  bestStreak: number;
  stars: number;
  puzzle: DayOutcome | null;
  boards: Array<DailyTile>;
  month: Array<[string, DayOutcome | null, boolean]>;
  earlier: string;
  later: string | null;
  share: Shareable | null;
}

export interface LessonStop {
  lesson: string;
  title: Message;
  done: boolean;
}

export interface PuzzleStop {
  id: string;
  number: number;
  stars: number;
}

export interface ChapterPage {
  name: Message;
  isOpen: boolean;
  stops: Array<LessonStop | PuzzleStop>;
}

export interface ChartPage {
  chapters: Array<ChapterPage>;
  current: number;
  next: [string, Message] | null;
  stars: number;
}

export interface EndlessPage {
  choice: EndlessChoice;
  rules: Array<PuzzleRule>;
  sides: Array<number>;
  grades: Array<number>;
  counts: Array<number>;
  unfinished: string | null;
}

export interface SkillRow {
  skill: Skill;
  level: number;
  now: [number, number | null] | null;
  earlier: [number, number | null] | null;
}

export interface Report {
  progress: Array<[number, number]>;
  best: Array<[number, number]> | null;
  facts: Array<Message>;
  skills: Array<[Skill, number, number]>;
}

export interface Links {
  plain: string;
  timed: string | null;
  about: Message;
}

export interface Sketch {
  width: number;
  height: number;
  squares: string;
}

export interface Illustration {
  svg: string;
  text: Message;
  link: string;
}

export interface Preview {
  text: Message;
  usable: boolean;
  sketch?: Sketch;
  player?: string;
}

export interface SavedFile {
  name: string;
  bytes: string;
  text: string | null;
}

export interface CustomCheck {
  text: Message;
  size: [number, number, number] | null;
}

export interface Answer {
  events?: Array<Event>;
  announce?: Message;
  notice?: Message;
  error?: Message;
  ask?: Message;
  offer?: string;
  records?: RecordsPage;
  imported?: RecordsFilter;
  history?: HistoryPage;
  today?: TodayPage;
  skills?: Array<SkillRow>;
  chart?: ChartPage;
  endless?: EndlessPage;
  isMade?: boolean;
  report?: Report;
  links?: Links;
  preview?: Preview;
  readings?: Array<[Preview, string]>;
  scale?: number;
  asksCount?: boolean;
  illustration?: Illustration;
  formats?: Array<Format>;
  file?: SavedFile;
  customCheck?: CustomCheck;
}

export interface Save {
  beforeClock: string;
  clock: number;
  afterClock: string;
}

export interface Reply {
  events?: Array<Event>;
  announce?: Message;
  notice?: Message;
  error?: Message;
  ask?: Message;
  offer?: string;
  records?: RecordsPage;
  imported?: RecordsFilter;
  history?: HistoryPage;
  today?: TodayPage;
  skills?: Array<SkillRow>;
  chart?: ChartPage;
  endless?: EndlessPage;
  isMade?: boolean;
  report?: Report;
  links?: Links;
  preview?: Preview;
  readings?: Array<[Preview, string]>;
  scale?: number;
  asksCount?: boolean;
  illustration?: Illustration;
  formats?: Array<Format>;
  file?: SavedFile;
  customCheck?: CustomCheck;
  view: View;
  startsNow: boolean;
  aside: Record<string, string>;
  store: Stored;
  spare: Array<string> | null;
  save: Save;
  saving: Saving;
}

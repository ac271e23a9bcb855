/**
 * What the table and a game expect of each other. Types only: no browser fetches this file.
 *
 * A game's folder holds `box.js` (BoxArt), `game.js` (GameModule) and `art/logo.svg`. Whatever
 * gives words is a function, so that they are looked up when they are shown.
 */

/** @import { GameEvent, Play, Refusal, Seat, Sight, Signal, Table, View, Wait } from "../platform/protocol.js" */
/** @import { Story, Teller } from "./replay/types.js" */

/**
 * All that a board draws. Each event is in exactly one scene.
 * @template [V=View], [E=GameEvent]
 * @typedef {object} Scene
 * @property {Table} table once the game is over, its seats are those who played it
 * @property {Play} play
 * @property {V} view the front seat's, or the spectator's
 * @property {E[]} events one of type `dealt` means new hands, so a shared device is covered
 * @property {Sight<V, E>[]} sights one for each seat of this device, or the spectator's
 * @property {number | null} front the seat whose hand this device shows
 * @property {boolean} shared more than one seat is on this device
 * @property {boolean} covered the front hand must not be in the page at all
 * @property {boolean} faceUp the front hand may be shown; otherwise only the backs of its cards
 * @property {HTMLElement} cover the "pass to" panel; it fills the positioned box it is put in
 * @property {boolean} fresh a first state or a catch-up, to be drawn without animation
 */

/**
 * @typedef {object} Actions
 * @property {(seat: number, move: string, cue?: string) => Promise<Refusal | null>} move
 *   The cue defaults to the sight's. A repeat of an unanswered move shares its answer.
 * @property {import("../platform/link.js").SendCommand} command
 * @property {(name: string, value: string | number, seat?: number) => void} signal
 */

/**
 * @template [V=View], [E=GameEvent]
 * @typedef {HTMLElement & {
 *   attach(actions: Actions): void,
 *   show(scene: Scene<V, E>): void,
 *   signal?(signal: Signal): void,
 * }} Board
 */

/**
 * What `games/ID/game.js` exports. Each game at a table gets a new board. The table never looks
 * inside a board: it asks here for the elements that it needs.
 * @template [V=View], [E=GameEvent], [B=Board<V, E>]
 * @typedef {object} GameModule
 * @property {() => B & Board<V, E>} createBoard
 * @property {(table: Table | null) => Promise<HTMLElement> | HTMLElement} rulesPage
 * @property {(view: V) => boolean} [needsHand] whether the seat in turn now needs to see its hand.
 *   A game without it has no secrets, so a shared device is never covered.
 * @property {(wait: Wait) => boolean} [delaysCover] whether the cover must wait for this to end
 * @property {(board: B) => HTMLElement | null} [firstCard] a keyboard's place once the cover lifts
 * @property {(board: B, seat: number) => Element | null} [faceAt] where a seat's reactions start
 * @property {(board: B) => Promise<void>} [farewell] the last show, of at most 3 s
 * @property {(scene: Scene<V, E>) => HTMLElement} [result] an extra for the winner panel
 * @property {TutorialPlan<Scene<V, E>, B>} [tutorial]
 * @property {HintGuide<Scene<V, E>, B>} [hints] for a game whose box gives hints. They are offered
 *   to the seat in turn, while it needs its hand if the game has hands.
 * @property {HouseWords} [house] for a game that has house rules
 * @property {(table: Table) => GameOption[]} [options] those that matter at this table
 * @property {() => SeatSwitch[]} [seatSwitches]
 * @property {() => DeviceSwitch[]} [deviceSwitches]
 * @property {(story: Story<any>) => Teller<any>} [teller] the pictures and words of its replays
 * @property {() => import("./replay/types.js").AwardLooks} [awardLooks]
 * @property {(scene: Scene<V, E>) => Feeling[]} [feelings] the strongest first
 * @property {() => Record<string, StickerLook>} [stickers] by the names in the game's stickers.py
 */

/** @typedef {{seat: number, reaction: string}} Feeling */

/**
 * @typedef {object} StickerLook
 * @property {string} title
 * @property {string} how what earns it
 * @property {string} picture a drawing's address
 * @property {string} emblem an icon's name
 * @property {string} noise a kind on the CD
 */

/**
 * What `games/ID/maker.js` exports, for the workshop. A game with deck files has one.
 * @template [K=import("../platform/protocol.js").CardKind]
 * @typedef {object} Maker
 * @property {(kind: K, turn: number) => HTMLElement} face each `turn` gives another colour
 * @property {(id: string, name: string) => K} blank a new card
 * @property {(kind: K) => number} cardsOf how many cards a deck has of it
 * @property {(kind: K, change: (changes: Partial<K>) => void) => HTMLElement} controls for what it does
 * @property {(kind: K) => void} play its noise
 */

/**
 * A `game.js` names its own exports as `M`, and the type checker holds them to the contract.
 * @template V, E, B
 * @template {GameModule<V, E, B>} M
 * @typedef {M} Checked
 */

/**
 * What a first game teaches.
 * @template [S=Scene], [B=Board]
 * @typedef {object} TutorialPlan
 * @property {Tip<S, B>[]} tips the most pressing first
 * @property {(board: B) => Iterable<Element>} neverCovered besides buttons, which never are
 * @property {(board: B) => Iterable<Element>} betterSeen covered only for want of room
 */

/**
 * @template [S=Scene], [B=Board]
 * @typedef {object} Tip
 * @property {string} id
 * @property {(board: B) => Element | null} about what it points at
 * @property {(scene: S) => boolean} due
 * @property {(scene: S) => string} text
 * @property {(scene: S) => Node[]} pictures
 */

/**
 * How a hint's move is shown.
 * @template [S=Scene], [B=Board]
 * @typedef {object} HintGuide
 * @property {(board: B) => import("../ui/prompt.js").PromptLine | null} line where its reason goes
 * @property {(board: B, scene: S, move: string) => (HTMLElement | null)[]} controlsFor the first
 *   that shows is the one to use
 * @property {(scene: S, move: string) => string} spell the move in words, for a screen reader
 */

/** @typedef {{label: string, hint: string, picture: string}} Look `picture` is an icon's name. */

/**
 * One of the table's `options`, which the host may change at any time.
 * @typedef {object} GameOption
 * @property {string} key
 * @property {string} title
 * @property {{value: string, label: string, picture: string, hint?: string}[]} choices
 */

/**
 * @template T
 * @typedef {{[K in keyof T]-?: T[K] extends boolean ? K : never}[keyof T]} YesOrNoKey
 */

/** @typedef {Look & {key: YesOrNoKey<Seat>}} SeatSwitch Each person sets it for their own seat. */

/**
 * One of this device's settings, offered in the menu.
 * @typedef {Look & {key: YesOrNoKey<import("../platform/prefs.js").Settings>, test: string}} DeviceSwitch
 */

/** @typedef {import("../platform/api.js").RuleValue} RuleValue */
/** @typedef {import("../platform/api.js").Rules} RuleValues */

/**
 * @typedef {object} HouseWords
 * @property {() => RuleWords[]} rules
 * @property {(deck: Table["deck"]) => number} countCards
 * @property {(table: Table) => string | null} [suggests] a yes-or-no rule that would suit this table
 */

/**
 * How one house rule is offered. A yes-or-no rule is worded as its change from the rulebook.
 * @typedef {object} RuleWords
 * @property {string} key
 * @property {string} title
 * @property {string} [hint] for a yes-or-no rule
 * @property {string} picture an icon's name
 * @property {(value: RuleValue) => string} [says] the rule at this value; the title if left out
 * @property {Record<string, Look>} [choices] for a list
 * @property {number[]} [stops] the numbers to step through, where every one would be too many
 * @property {(rules: RuleValues) => boolean} [moot] whether another rule leaves it with no effect
 */

/**
 * What `games/ID/box.js` exports as `BOX`. Its logo is `art/logo.svg`.
 * @typedef {object} BoxArt
 * @property {string} tint the box's colour, from the palette
 * @property {string[]} stars the drawings on the box, in the game's `art/`
 * @property {number} bots how many opponents a quick game has
 * @property {boolean} [hasPresets] whether it has `little-ones` and `quick`
 * @property {string[]} [levels] those that a quick game offers, weakest first; if none, `easy`
 */

export {};

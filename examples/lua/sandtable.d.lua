---@meta
-- Types for the Lua language server. Put this file beside your rules, for completion and checks in
-- an editor. docs/lua.md is the reference.

---@alias Cover "none"|"soft"|"hard"
---@alias Arc "front"|"flank"|"rear"
---@alias Modifiers table<string, integer|false>

---A field: its default, a range such as `{ 0, 6 }`, or words such as `{ "steady", "shaken" }`.
---@alias Field boolean|number|string|FieldOptions

---@class FieldOptions
---@field [integer] boolean|number|string
---@field default? boolean|number|string Otherwise it is the first item.
---@field worth? number In points, to the computer.
---@field shows? "men"|"wounds"|"range"|"shield"|"leader"|"pinned"|"shaken"|"fighting"|"unloaded"|"watching"|"escorting"|"flying"
---@field lasts? "wound"|"always" A change goes on to the next game of a story.
---@field odds? string In a result: words for its chance, such as "to hit".

---A length, for a declaration. In play it reads as a number.
---@param length number
---@return any
function inches(length) end

-- Declarations ----------------------------------------------------------------------------------

sandtable = {}

---@class Heading
---@field id string One word.
---@field title? string
---@field credit? string
---@field turns? integer The length of a game; 6 by default.
---@field facing? boolean Pieces have a front, flanks and a rear.
---@field hiding? boolean Pieces may hide in the course of play.

---@param heading Heading
---@return Game
function sandtable.rules(heading) end

---@class Game
---@field turn integer From 1.
---@field sides Side[]
---@field first Side The side that goes first. It can be set.
local game = {}

---The rule book's numbers. Read them inside functions, where house rules have had their effect.
---@generic T
---@param values T
---@return T
function game.values(values) end

---The fields that every piece has.
---@param fields table<string, Field>
function game.piece(fields) end

---The fields that each side has.
---@param fields table<string, Field>
function game.side(fields) end

---@class PieceType
---@field cost? integer The points that the enemy scores for putting it down.
---@field miniature? "figure"|"squad"|"tank"|"carrier"|"truck"|"car"|"helicopter"|"bunker"|"dog"
---@field armament? "none"|"pistol"|"rifle"|"sniper_rifle"|"machine_gun"|"launcher"|"spear"|"bow"|"blade"
---@field headgear? "none"|"helmet"|"cap"|"scarf"|"sun_helmet"|"straw_hat"
---@field [string] any

---@param types table<string, PieceType>
function game.types(types) end

---@class TerrainKind
---@field form? "area"|"wall"|"building"|"hill"|"door"|"window"
---@field look? "plain"|"trees"|"scrub"|"crops"|"water"|"marsh"|"rocks"|"hollow"|"rise"|"road"|"house"|"wall"|"fence"|"opening"
---@field height? number
---@field storeys? integer
---@field cover_rank? 0|1|2 None, soft or hard.
---@field roof_rank? 0|1|2
---@field see_through? number Sight ends after this much of it.
---@field solid? boolean
---@field going? integer The cost of moving in it, in percent.
---@field toll? number The cost of crossing it.
---@field impassable? boolean

---@param kinds table<string, TerrainKind>
function game.terrain(kinds) end

---@class ProcedurePlan
---@field help? string
---@field input? table<string, Field>
---@field result table<string, Field>
---@field throw fun(input: table<string, any>): table<string, any>?

---A throw that has exact odds. Call what it returns with the piece that throws, and the input.
---@param name string
---@param procedure ProcedurePlan
---@return fun(thrower?: Piece|table<string, any>, input?: table<string, any>): table<string, any>
function game.procedure(name, procedure) end

---@class ActionPlan
---@field help? string
---@field says? string Words for the log, between the piece and its target.
---@field kind? "move"|"attack"|"look"|"other"
---@field target? "none"|"enemy"|"friend"|"prize"|"place"
---@field cost? integer Of the piece's actions; 1 by default.
---@field options? string[]
---@field check? fun(piece: Piece, target: any, option: string): string? The reason for refusing.
---@field apply fun(piece: Piece, target: any, option: string): any

---@param name string
---@param action ActionPlan
---@overload fun(name: "work"|"depart", action: { check: fun(piece: Piece): string? })
function game.action(name, action) end

---@class Phase
---@field name? string
---@field run? fun(side: Side) For what happens with no choice.
---@field order? "sides"|"alternate"|"bag"
---@field actions? integer That each piece may take; 1 by default.
---@field allow? string[] The actions that may be taken; by default, all.
---@field who? fun(piece: Piece): boolean? Whether it takes part.
---@field together? boolean A group's pieces act one after another.
---@field before? fun(piece: Piece)
---@field after? fun(piece: Piece)

---@class Sequence
---@field [integer] Phase
---@field each_side? boolean One side goes through all the phases, and then the other.

---@param phases Sequence
function game.sequence(phases) end

-- In play ---------------------------------------------------------------------------------------

---@return Piece[] # Those in play.
function game.pieces() end

---@param format string
function game.say(format, ...) end

---@class Side
---@field name string
---@field points integer
---@field enemy Side
---@field [string] any
---@operator concat(any): string
local Side = {}

---@return Piece[] # Those in play.
function Side:pieces() end

---@param points integer
---@param reason string
function Side:score(points, reason, ...) end

---Ends the game.
---@param reason string
function Side:win(reason, ...) end

---@class Prize
---@field name string
---@field points integer

---@class Place
---@field piece? Piece If the command named one.

---@alias Direction "home"|"north"|"northeast"|"east"|"southeast"|"south"|"southwest"|"west"|"northwest"
---@alias Somewhere Place|Piece|Prize|Direction

---@class Piece
---@field name string
---@field side Side
---@field type string
---@field cost integer
---@field in_play boolean
---@field hidden boolean
---@field acted boolean It has no go to come in this phase.
---@field prize? Prize What it carries.
---@field [string] any
---@operator concat(any): string
local Piece = {}

---@param other Somewhere
---@return boolean
function Piece:sees(other) end

---@param distance number
---@param other Somewhere
---@return boolean
function Piece:within(distance, other) end

---@param other Somewhere
---@return integer # Inches, rounded up.
function Piece:range_to(other) end

---@param other Somewhere
---@return Cover # That this piece has.
function Piece:cover_from(other) end

---@param other Somewhere
---@return Arc # In which the other lies.
function Piece:arc_of(other) end

---@return string # The kind of terrain that it is in, or "open".
function Piece:ground() end

---@return boolean # Whether it is at its side's edge.
function Piece:at_home() end

---@param distance number
---@return Piece[] # The nearest first.
function Piece:friends(distance) end

---@param distance number
---@return Piece[] # The nearest first, and none that is hidden.
function Piece:enemies(distance) end

---A check may not ask this.
---@param distance number
---@return Piece[]
function Piece:hidden_enemies(distance) end

---@return Piece[] # Those in play of its unit, with itself.
function Piece:group() end

---@param place Somewhere
---@param distance number
---@return boolean arrived
function Piece:move_to(place, distance) end

---@param other Somewhere
---@param distance number
function Piece:retreat_from(other, distance) end

---@param place Somewhere
---@param degrees? integer The most that it may turn.
function Piece:face(place, degrees) end

---@param degrees integer To its right; negative for its left.
function Piece:turn(degrees) end

---Moves straight ahead, and keeps its facing.
---@param distance number Negative for backward.
---@return Piece? # The enemy that it ran into.
function Piece:advance(distance) end

---Makes it a casualty, and scores its cost.
---@param words? string Such as "breaks and runs".
function Piece:put_down(words) end

---Takes it off the table unharmed, and scores any prize.
function Piece:leave() end

---Ends its go in this phase.
function Piece:finish() end

function Piece:reveal() end

---Hides it from the enemy, unless it carries something. It needs `hiding = true`.
function Piece:hide() end

---@param prize Prize
function Piece:pick_up(prize) end

function Piece:drop() end

---@param format string What follows its name: "loses %d men".
function Piece:say(format, ...) end

-- Dice ------------------------------------------------------------------------------------------

dice = {}

---@param label string
---@param handful string Such as "2d6+1".
---@param modifiers? Modifiers
---@return integer
function dice.roll(label, handful, modifiers) end

---@param label string
---@param handful string
---@param needed integer
---@param modifiers? Modifiers
---@return boolean
function dice.at_least(label, handful, needed, modifiers) end

---The modifiers are added to `most`.
---@param label string
---@param handful string
---@param most integer
---@param modifiers? Modifiers
---@return boolean
function dice.at_most(label, handful, most, modifiers) end

---@param label string
---@param count integer
---@param die string Such as "d6".
---@param needed integer
---@param modifiers? Modifiers
---@return integer # How many make what is needed.
function dice.count(label, count, die, needed, modifiers) end

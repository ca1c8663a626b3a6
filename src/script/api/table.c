// A piece's questions about the table, and its orders to it. Each measures on the map, or words
// itself for a person.
#include "script/api/api.h"
#include "script/chapters.h"
#include "script/player/trials.h"
#include "skirmish/orders.h"
#include "skirmish/questions.h"
#include "skirmish/secrets.h"
#include "skirmish/sites.h"

#include <string.h>

// A piece or a prize that has a place.
static int expect_on_table(lua_State *lua, int index) {
    const Handle *handle = handle_at(lua, index);
    int piece = handle && handle->kind == HANDLE_PRIZE && index > 1
                    ? handle->index
                    : expect_handle(lua, index, HANDLE_PIECE);
    const Play *play = run_to_read(lua)->play;
    Fate fate = (Fate)figure_of(play, piece)->fate;
    if (fate != FATE_IN_PLAY && fate != FATE_DOWN) {
        script_error(lua, "%s is not on the table; look at its `in_play` first",
                     piece_name(play->game, piece));
    }
    return piece;
}

// A place, a piece, a prize, or the word for a direction.
static Location expect_location(lua_State *lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING) {
        Location toward = location_at(NONE);
        toward.heading = word_find(heading_words, lua_tostring(lua, index));
        if (toward.heading == NONE) {
            script_error(lua, "a direction is \"home\" or a point of the compass, but this is %s",
                         api_describe(lua, index));
        }
        return toward;
    }
    const Handle *handle = handle_at(lua, index);
    if (!handle || handle->kind != HANDLE_PLACE) {
        return location_at(expect_on_table(lua, index));
    }
    if (handle->place.piece != NONE) {
        push_piece(lua, handle->place.piece);
        expect_on_table(lua, lua_gettop(lua));
        lua_pop(lua, 1);
    }
    return handle->place;
}

// Lua would drop them in silence, and the author would believe that they had their effect.
static void expect_no_more(lua_State *lua, int last) {
    if (lua_gettop(lua) > last) {
        script_error(lua, "too many arguments: this takes %d after the colon, and was given %d",
                     last - 1, lua_gettop(lua) - 1);
    }
}

static void expect_facing(lua_State *lua, const char *purpose) {
    if (!script_running(lua)->has_facing) {
        script_error(lua, "%s, say `facing = true` in sandtable.rules", purpose);
    }
}

// Questions with one answer

typedef enum Asked { SEES, WITHIN, RANGE, COVER, ARC, GROUND, AT_HOME } Asked;

static const char *const cover_words[] = {"none", "soft", "hard", NULL};
static const char *const arc_words[] = {"front", "flank", "rear", NULL};

#define ONE_ANSWER(name, ...)                                                                    \
    {                                                                                            \
        name, &(const Record){sizeof(int), &(const Field){__VA_ARGS__, .size = sizeof(int)}, 1}, \
            .lasts = true                                                                        \
    }
static const Question range_question =
    ONE_ANSWER("range", "inches", "rounded up", AS_INT(0, 1000), .fallback = "12");
static const Question cover_question =
    ONE_ANSWER("cover", "cover", "the best on the line", AS_WORD(cover_words), .fallback = "none");
static const Question arc_question = ONE_ANSWER("arc", "arc", "each is a quarter of the circle",
                                                AS_WORD(arc_words), .fallback = "front");
static const Question ground_question = ONE_ANSWER("ground", "ground", "none for open ground",
                                                   AS_NAME(SPACE_TERRAIN_KIND), .optional = true);

// From a piece to somewhere that is not one.
static int measure_to_place(const Play *play, KeptAnswer asked) {
    const Place *place = place_of(play, asked.piece);
    Point there = location_point(play, asked.piece, asked.other);
    switch ((Asked)asked.question) {
    case SEES:
        return !map_line(play, viewpoint_of(play, asked.piece), standing_at(there)).blocked;
    case WITHIN:
        return points_within(place->at, there, asked.reach);
    case RANGE:
        return min_int((distance_between(place->at, there) + INCH - 1) / INCH, 1000);
    case COVER:
        return cover_on(map_line(play, standing_at(there), viewpoint_of(play, asked.piece)));
    default:
        // A direction is still one for a piece that stands on that edge.
        if (asked.other.heading != NONE) {
            Bearing bearing =
                asked.other.heading == HEADING_HOME
                    ? (side_forward(play->game, piece_side(play->game, asked.piece)) + 180) % 360
                    : heading_bearing(asked.other.heading);
            int off = bearing_difference(place->facing, bearing);
            return (off > 45) + (off > 135);
        }
        return arc_from(place, there);
    }
}

static int measure(const Play *play, KeptAnswer asked) {
    Point at = point_of(play, asked.piece);
    int other = asked.other.piece;
    if (other == NONE && locations_given(asked.other) > 0) {
        return measure_to_place(play, asked);
    }
    switch ((Asked)asked.question) {
    case SEES:
        return map_sees(play, asked.piece, other);
    case WITHIN:
        return are_within(play, asked.piece, other, asked.reach);
    case RANGE:
        return min_int((range_between(play, asked.piece, other) + INCH - 1) / INCH, 1000);
    case COVER:
        return cover_on(map_line(play, viewpoint_of(play, other), viewpoint_of(play, asked.piece)));
    case ARC:
        return arc_from(place_of(play, asked.piece), point_of(play, other));
    case GROUND:
        return table_footing_at(&play->game->table, at).kind;
    default:
        return points_within(at, home_point(play->game, piece_side(play->game, asked.piece), at),
                             INCH);
    }
}

// For the scripted player, which wants to know what an attack would do from somewhere else.
static int suppose(const Supposing *supposed, KeptAnswer asked) {
    bool is_target = asked.piece == supposed->target;
    switch ((Asked)asked.question) {
    case SEES:
        return true;
    case WITHIN:
        return supposed->range <= asked.reach;
    case RANGE:
        return (supposed->range + INCH - 1) / INCH;
    case COVER:
        return is_target ? supposed->cover : 0;
    case ARC:
        return is_target ? supposed->targets_arc : supposed->arc;
    case GROUND:
        return NONE;
    default:
        return false;
    }
}

static int ask_person(Play *play, KeptAnswer asked, int answer) {
    const char *name = piece_name(play->game, asked.piece);
    const char *other = WORDING(play, "%s", location_phrase(play, asked.other));
    switch ((Asked)asked.question) {
    case SEES:
        return ASK_YES(play, "sees", answer, "Can %s see %s?", name, other);
    case WITHIN:
        return ASK_YES(play, "within", answer, "Is %s within %s of %s?", name,
                       spell_length(asked.reach).text, other);
    case RANGE:
        ASK_TABLE(play, &range_question, &answer, "How far is it from %s to %s?", name, other);
        return answer;
    case COVER:
        ASK_TABLE(play, &cover_question, &answer, "What cover has %s from %s?", name, other);
        return answer;
    case ARC:
        ASK_TABLE(play, &arc_question, &answer, "Is %s to the front, the flank or the rear of %s?",
                  other, name);
        return answer;
    case GROUND:
        ASK_TABLE(play, &ground_question, &answer, "What kind of ground is %s in?", name);
        return answer;
    default:
        return ASK_YES(play, "at home", answer, "Is %s within 1\" of its own edge of the table?",
                       name);
    }
}

static const Supposing *supposing_of(const Run *run) {
    return run->trial && run->trial->supposing.range != NONE ? &run->trial->supposing : NULL;
}

// `other` is the index of that argument, or NONE.
static int ask(lua_State *lua, Asked question, int other, Length reach) {
    KeptAnswer asked = {question, expect_on_table(lua, 1), location_at(NONE), reach};
    expect_no_more(lua, other != NONE ? other : 1);
    if (other != NONE) {
        asked.other = expect_location(lua, other);
    }
    Run *run = run_of(lua);
    run->checked = NONE;
    charge(lua, COST_OF_ASKING);
    if (supposing_of(run)) {
        return suppose(supposing_of(run), asked);
    }
    if (!run->play->table) {
        return measure(run->play, asked);
    }
    EACH (kept, run->answers) {
        if (kept->question == asked.question && kept->piece == asked.piece &&
            memcmp(&kept->other, &asked.other, sizeof asked.other) == 0 && kept->reach == reach) {
            return kept->answer;
        }
    }
    asked.answer =
        ask_person(run->play, asked, play_has_map(run->play) ? measure(run->play, asked) : 0);
    if (run->answers.count < ANSWERS_KEPT) {
        run->answers.at[run->answers.count++] = asked;
    }
    return asked.answer;
}

static int piece_sees(lua_State *lua) {
    lua_pushboolean(lua, ask(lua, SEES, 2, 0));
    return 1;
}

static int piece_within(lua_State *lua) {
    expect_on_table(lua, 1);
    lua_pushboolean(lua, ask(lua, WITHIN, 3, expect_length(lua, 2)));
    return 1;
}

static int piece_range_to(lua_State *lua) {
    lua_pushinteger(lua, ask(lua, RANGE, 2, 0));
    return 1;
}

static int piece_cover_from(lua_State *lua) {
    lua_pushstring(lua, cover_words[ask(lua, COVER, 2, 0)]);
    return 1;
}

static int piece_arc_of(lua_State *lua) {
    expect_facing(lua, "for arcs");
    lua_pushstring(lua, arc_words[ask(lua, ARC, 2, 0)]);
    return 1;
}

static int piece_ground(lua_State *lua) {
    int kind = ask(lua, GROUND, NONE, 0);
    lua_pushstring(lua, kind == NONE ? "open" : run_of(lua)->play->game->table.kinds.at[kind].name);
    return 1;
}

static int piece_at_home(lua_State *lua) {
    lua_pushboolean(lua, ask(lua, AT_HOME, NONE, 0));
    return 1;
}

// Who is near

typedef enum Sought { FRIENDS, ENEMIES, HIDDEN_ENEMIES } Sought;

static int list_near(lua_State *lua, Sought sought) {
    int piece = expect_on_table(lua, 1);
    Length reach = expect_length(lua, 2);
    expect_no_more(lua, 2);
    const Run *run = run_of(lua);
    Play *play = run->play;
    int side = piece_side(play->game, piece);
    PieceList pieces;
    LIST_SELECT(
        pieces, other, side_troops(play->game, sought == FRIENDS ? side : other_side(side)),
        other != piece && is_listed_for(run, other) &&
            (sought == FRIENDS || figure_of(play, other)->hidden == (sought == HIDDEN_ENEMIES)));
    charge(lua, COST_OF_ASKING + 10 * pieces.count);
    const Supposing *supposed = supposing_of(run);
    if (supposed) {
        pieces.count = supposed->range <= reach ? pieces.count : 0;
    } else {
        ask_who_is_near(play, (Near){piece, reach}, &pieces);
    }
    push_pieces(lua, PIECES(pieces));
    return 1;
}

static int piece_friends(lua_State *lua) {
    return list_near(lua, FRIENDS);
}

static int piece_enemies(lua_State *lua) {
    return list_near(lua, ENEMIES);
}

static int piece_hidden_enemies(lua_State *lua) {
    if (run_to_read(lua)->role == ROLE_CHECK) {
        return script_error(lua, "this peeks at a secret: what a check allows would give away the "
                                 "hidden pieces; look for them in `apply`");
    }
    return list_near(lua, HIDDEN_ENEMIES);
}

// Orders

static Run *run_to_order(lua_State *lua) {
    Run *run = run_to_change(lua);
    charge(lua, COST_OF_TELLING);
    run->answers.count = 0;
    return run;
}

static void tell_of_move(Play *play, int piece, const char *how, Halt halt) {
    const Place *place = place_of(play, piece);
    if (!play->log || (play_has_map(play) && point_equal(place->from, place->at) && halt.arrived)) {
        return;
    }
    if (play_has_map(play)) {
        const char *in = halt.position.in != NONE
                             ? PHRASE(play, ", in %s", feature_name(play->game, halt.position.in))
                             : "";
        TELL_OF(play, "move", piece, "%s %s %s, and stands at %s%s.", how,
                spell_length(distance_between(place->from, place->at)).text,
                spell_point(place->at).text, in);
        tell_move(play);
    } else {
        TELL_OF(play, "move", piece, "%s %s.", how);
    }
}

// Known enemies stop a move.
static Halt carry_out_move(const Run *run, Move move, const char *how) {
    Play *play = run->play;
    int side = piece_side(play->game, move.piece);
    PieceList enemies;
    LIST_SELECT(enemies, enemy, side_troops(play->game, other_side(side)),
                is_seen_by(play, enemy, side));
    move.at_most = NONE;
    move.brief = true;
    move.mover = setting_of(play)->mover;
    move.travel = move.course >= AHEAD ? GO_STRAIGHT : GO_ROUND;
    move.enemies = (Hazards){PIECES(enemies), CONTACT};
    Halt halt = order_move(play, &move);
    tell_of_move(play, move.piece, how, halt);
    note_move(play, ONE_PIECE(move.piece));
    return halt;
}

// Returns whether that brings the two into contact.
static bool suppose_closing(const Run *run, Length allowance) {
    Length *range = &run->trial->supposing.range;
    *range = max_int(*range - allowance, CONTACT);
    return *range <= INCH;
}

static int piece_move_to(lua_State *lua) {
    expect_no_more(lua, 3);
    Move move = {expect_on_table(lua, 1), TO_LOCATION, expect_location(lua, 2)};
    move.allowance = expect_length(lua, 3);
    move.short_by = move.to.piece != NONE ? CONTACT : 0;
    Run *run = run_to_order(lua);
    if (run->trial && move.piece == run->play->state->actor) {
        run->trial->allowance = move.allowance;
    }
    if (supposing_of(run)) {
        lua_pushboolean(lua, suppose_closing(run, move.allowance));
        return 1;
    }
    Halt halt = carry_out_move(run, move, "moves");
    lua_pushboolean(lua, halt.arrived || (halt.met != NONE && halt.met == move.to.piece));
    return 1;
}

static int piece_advance(lua_State *lua) {
    expect_facing(lua, "to move straight ahead");
    expect_no_more(lua, 2);
    Move move = {expect_on_table(lua, 1), AHEAD, location_at(NONE)};
    if (lua_type(lua, 2) == LUA_TNUMBER && lua_tonumber(lua, 2) < 0) {
        move.course = ASTERN;
        lua_arith(lua, LUA_OPUNM);
    }
    move.allowance = expect_length(lua, 2);
    Run *run = run_to_order(lua);
    int met = NONE;
    if (!supposing_of(run)) {
        met = carry_out_move(run, move, move.course == AHEAD ? "advances" : "steps back").met;
    } else if (move.course == AHEAD && run->trial->supposing.arc == 0 &&
               suppose_closing(run, move.allowance)) {
        met = move.piece != run->trial->supposing.target ? run->trial->supposing.target : NONE;
    }
    push_piece(lua, met);
    return 1;
}

static int piece_retreat(lua_State *lua) {
    expect_no_more(lua, 3);
    Move move = {expect_on_table(lua, 1), FROM_LOCATION, expect_location(lua, 2)};
    move.allowance = expect_length(lua, 3);
    const Run *run = run_to_order(lua);
    if (!supposing_of(run)) {
        carry_out_move(run, move, "falls back");
    }
    return 0;
}

static void tell_of_turning(Play *play, int piece, Bearing was) {
    Bearing facing = place_of(play, piece)->facing;
    if (setting_of(play)->script->has_facing && facing != was) {
        TELL_OF(play, "act", piece, "%s turns to face %s.", spell_facing(facing).text);
    }
}

static int piece_face(lua_State *lua) {
    expect_no_more(lua, 3);
    int piece = expect_on_table(lua, 1);
    Location toward = expect_location(lua, 2);
    int most = lua_isnoneornil(lua, 3) ? 180 : expect_whole(lua, 3, "an angle in degrees");
    if (most < 0) {
        return script_error(lua, "the most that it may turn cannot be less than 0 degrees");
    }
    const Run *run = run_to_order(lua);
    Bearing was = place_of(run->play, piece)->facing;
    if (supposing_of(run)) {
        return 0;
    }
    if (most < 180) {
        order_wheel(run->play, piece, toward, most);
    } else {
        order_face(run->play, piece, toward);
    }
    tell_of_turning(run->play, piece, was);
    return 0;
}

static int piece_turn(lua_State *lua) {
    expect_facing(lua, "to turn by an angle");
    expect_no_more(lua, 2);
    int piece = expect_on_table(lua, 1);
    int degrees = expect_whole(lua, 2, "an angle in degrees");
    const Run *run = run_to_order(lua);
    Bearing was = place_of(run->play, piece)->facing;
    if (!supposing_of(run)) {
        order_turn(run->play, piece, degrees);
        tell_of_turning(run->play, piece, was);
    }
    return 0;
}

const luaL_Reg table_methods[] = {
    {"sees", piece_sees},         {"within", piece_within},
    {"range_to", piece_range_to}, {"cover_from", piece_cover_from},
    {"arc_of", piece_arc_of},     {"ground", piece_ground},
    {"at_home", piece_at_home},   {"friends", piece_friends},
    {"enemies", piece_enemies},   {"hidden_enemies", piece_hidden_enemies},
    {"move_to", piece_move_to},   {"retreat_from", piece_retreat},
    {"face", piece_face},         {"advance", piece_advance},
    {"turn", piece_turn},         {0},
};

// What a player sees.
#include "skirmish/view.h"
#include "base/field_text.h"
#include "script/chapters.h"
#include "skirmish/story.h"

#include <stdio.h>

static const EventStyle events[] = {
    {"phase", SHOW_NOTHING},
    {"move", SHOW_MOVE},
    {"fire", SHOW_FIRE, WEIGHT_NOTABLE},
    {"fight", SHOW_FIGHT, WEIGHT_NOTABLE},
    {"look", SHOW_LOOK},
    {"result", SHOW_RESULT, WEIGHT_NOTABLE},
    {"spotted", SHOW_RESULT, WEIGHT_NOTABLE, "seen"},
    {"prize", SHOW_RESULT, WEIGHT_GRAVE, "has it"},
    {"down", SHOW_DOWN, WEIGHT_GRAVE, "down"},
    {"leave", SHOW_LEAVE, WEIGHT_GRAVE, "away"},
    {0},
};

static const EventStyle throws[] = {
    {"the bag", SHOW_NOTHING}, {"", SHOW_THROW, WEIGHT_NOTABLE}, {0}};

void script_describe_display(Script *script) {
    script->display.events = events;
    script->display.throws = throws;
    script->display.uses_sight = true;
    script->set.display = &script->display;
}

void script_prompt(const Play *play) {
    const State *state = play->state;
    const Phase *phase = phase_of(play);
    int left = clock_of(play)->left;
    SAY(play, "%s%s%s: ", play->game->sides[state->to_act].name, phase->name ? ", " : "",
        phase->name ? phase->name : "");
    if (state->actor != NONE) {
        SAY(play, "%s has %d %s left.", piece_name(play->game, state->actor), left,
            plural(left, "action", "actions"));
    } else if (phase->actions > 1) {
        SAY(play, "choose a piece, which takes %d actions.", phase->actions);
    } else {
        SAY(play, "give a piece its order.");
    }
}

void script_score(const Play *play, Scoreboard *board, Arena *arena) {
    const State *state = play->state;
    Span prizes = setting_of(play)->prizes;
    score_by_points(play, board, arena);
    if (prizes.end > prizes.first) {
        board->goal = arena_format(
            arena, "%s A prize scores once it is carried off, or half if it is held then.",
            board->goal);
    }
    if (state->ending == ENDING_WON) {
        board->standing =
            arena_format(arena, "%s won outright.", play->game->sides[state->winner].name);
    } else if (state->ending == ENDING_ERROR) {
        board->standing = "The rules have an error, which the log gives.";
    }
}

SpelledFacing spell_facing(Bearing facing) {
    SpelledFacing spelled;
    snprintf(spelled.text, sizeof spelled.text, facing % 45 == 0 ? "%s" : "%s (%d°)",
             compass_words[nearest_heading(facing)], facing);
    return spelled;
}

static const char *spell_trait(View *view, const Field *field, const int *value) {
    Text text = {0};
    field_spell_with_unit(field, value, &view->game->book.catalog, &text);
    const char *spelled = text_finish(&text, &view->arena);
    return field->kind == FIELD_WORD ? arena_string(&view->arena, word_aloud(spelled).text)
                                     : spelled;
}

static void show_trait(View *view, Counter *counter, const Field *field, int shows, int value) {
    const char *name = arena_string(&view->arena, word_aloud(field->name).text);
    if (field->kind == FIELD_BOOL) {
        MARK_IF(view, counter, value && !counter->out, "%s", name);
    } else {
        view_stat(view, counter, name, "%s", spell_trait(view, field, &value));
    }
    if (shows == SHOWS_MEN) {
        counter->men = clamp_int(value, 1, MOST_IN_BAND);
    } else if (shows == SHOWS_WOUNDS) {
        counter->wounds = clamp_int(value, 0, 3);
    } else if (shows == SHOWS_SHIELD) {
        counter->miniature.shield = value > 0;
    } else if (shows == SHOWS_RANGE && value > 0) {
        view_range(view, counter, name, field->kind == FIELD_INT ? value * INCH : value, 360);
    } else if (shows != NONE && shows < SIGNS) {
        counter->miniature.signs[shows] |= value > 0 && !counter->out;
    }
}

static void show_troops(const Play *play, View *view, int piece) {
    static const char *const fates[] = {"yet to arrive", NULL, "down", "left the table"};
    const Script *script = setting_of(play)->script;
    const Figure *figure = figure_of(play, piece);
    const Recruit *recruit = recruit_of(play, piece);
    const Values *values = play->game->book.values;
    Counter *counter = view_piece(view, play, piece, "piece");
    counter->ready = is_ready(play, piece);
    counter->out = figure->fate > FATE_IN_PLAY;
    counter->facing = script->has_facing ? place_of(play, piece)->facing : NONE;
    counter->miniature = (Miniature){recruit->profile.miniature, recruit->profile.armament,
                                     recruit->profile.headgear};
    counter->miniature.signs[SIGN_HIDDEN] = figure->hidden;
    if (values->types.count > 1) {
        view_stat(view, counter, "type", "%s",
                  word_aloud(values->types.at[recruit->type].name).text);
    }
    if (script->has_facing && play_has_map(play)) {
        view_stat(view, counter, "facing", "%s",
                  is_in_play(play, piece) ? spell_facing(counter->facing).text : "-");
    }
    MARK_IF(view, counter, fates[figure->fate], "%s", fates[figure->fate]);
    MARK_IF(view, counter, figure->hidden, "hidden");
    MARK_IF(view, counter, figure->due, "to act");
    MARK_IF(view, counter, figure->prize != NONE, "has %s", piece_name(play->game, figure->prize));
    for (int i = 0; i < script->piece.record.count; i++) {
        show_trait(view, counter, &script->piece.record.fields[i], script->piece.meanings[i].shows,
                   figure->traits[i]);
    }
    if (figure->fate == FATE_DOWN) {
        counter->miniature.kind = MINIATURE_CASUALTY;
        counter->men = NONE;
    } else if (counter->men != NONE && counter->miniature.kind == MINIATURE_FIGURE) {
        counter->miniature.kind = MINIATURE_SQUAD;
    }
}

static void show_prize(const Play *play, View *view, int prize) {
    Fate fate = (Fate)figure_of(play, prize)->fate;
    Counter *counter = view_piece(view, play, prize, "prize");
    counter->miniature.kind = MINIATURE_CACHE;
    counter->out = fate > FATE_IN_PLAY;
    view_stat(view, counter, "points", "%d", recruit_of(play, prize)->profile.cost);
    MARK_IF(view, counter, fate != FATE_IN_PLAY, "%s", counter->out ? "carried off" : "carried");
}

static void show_side(const Play *play, View *view, int side) {
    const Record *traits = &setting_of(play)->script->side.record;
    Text status = {0};
    int points = play->state->points[side];
    text_add(&status, "%d %s", points, plural(points, "point", "points"));
    for (int i = 0; i < traits->count; i++) {
        text_add(&status, ", %s ", word_aloud(traits->fields[i].name).text);
        field_spell_with_unit(&traits->fields[i], &side_traits(play, side)[i],
                              &play->game->book.catalog, &status);
    }
    view_status(view, play->game->sides[side].name, "%s", text_finish(&status, &view->arena));
}

void script_view(const Play *play, View *view) {
    view_turn(view, play, "Turn");
    if (phase_of(play)->name && !play->state->over) {
        view_status(view, "Phase", "%s", phase_of(play)->name);
    }
    for (int side = 0; side < SIDES; side++) {
        show_side(play, view, side);
    }
    FOR_SPAN (piece, setting_of(play)->troops) {
        if (!figure_of(play, piece)->hidden || view_is_for(view, piece_side(play->game, piece))) {
            show_troops(play, view, piece);
        }
    }
    FOR_SPAN (prize, setting_of(play)->prizes) {
        show_prize(play, view, prize);
    }
    view_objectives(view, play);
}

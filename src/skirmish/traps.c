#include "skirmish/traps.h"

#include "skirmish/secrets.h"
#include "skirmish/view.h"

// A guess puts none this near to the guessing side's men, who would have come upon it.
enum { CLEAR_GROUND = 2 * INCH };

static const Field plan_fields[] = {
    FIELD(TrapPlan, name, AS_TEXT, .help = "what commands call it"),
    FIELD(TrapPlan, kind, AS_NAME(SPACE_TRAP_KIND), .help = "which kind it is"),
    FIELD(TrapPlan, start, AS_RECORD(&start_record), .flatten = true),
};
const Record trap_plan_record = RECORD(TrapPlan, plan_fields);

static const char *const status_words[] = {"hidden", "found", "spent", NULL};
static const Field status_fields[] = {
    {"status", AS_WORD(status_words), .size = sizeof(TrapStatus)}};

void traps_prepare(Game *game, const TrapPlans plans[SIDES], const Binder *binder) {
    SkirmishSetting *setting = game->skirmish;
    int first = game->pieces.count;
    int count = plans[0].count + plans[1].count;
    TrapPlan *all = ARENA_NEW(binder->arena, TrapPlan, count);
    for (int side = 0; side < SIDES; side++) {
        EACH (plan, plans[side]) {
            if ((plan->start.at.x != NONE) == (plan->start.in.count > 0)) {
                bind_fault(binder, plan, "%s needs either 'at' or 'in'", plan->name);
            }
            if (game_name_is_taken(game, plan->name)) {
                bind_fault(binder, &plan->name, "the name '%s' is taken", plan->name);
            }
            all[game_add_piece(game, (Piece){plan->name, .side = side, .unit = NONE}) - first] =
                *plan;
        }
    }
    setting->traps = (Span){first, first + count};
    setting->trap_plans = all;
    setting->traps_at =
        game_add_part_of(game, "traps", RECORD_OF(TrapStatus, status_fields), count, first);
    game->keeps_secrets |= count > 0;
}

static const TrapPlan *plan_of(const Game *game, int trap) {
    return &game->skirmish->trap_plans[trap - game->skirmish->traps.first];
}

static const char *ground_phrase(const Play *play, const Start *start) {
    if (start->in.count == 0) {
        return PHRASE(play, "at %s", spell_point(start->at).text);
    }
    Text words = {0};
    text_add(&words, "in ");
    for (int i = 0; i < start->in.count; i++) {
        text_list_joint(&words, i, start->in.count, "or");
        text_add(&words, "%s", feature_name(play->game, start->in.at[i]));
    }
    return text_finish(&words, play->log->arena);
}

void traps_lay(Play *play) {
    FOR_SPAN (trap, play->game->skirmish->traps) {
        const Start *start = &plan_of(play->game, trap)->start;
        if (play_has_map(play)) {
            Random random = play_random(play, FOR_SET_UP, trap);
            *place_of(play, trap) = (Place){
                draw_start(play->game, &(Deployment){trap, start}, &random), OFF_TABLE.from};
        } else {
            TELL_OF(play, "table", trap, "Note in secret just where %s lies, %s.",
                    ground_phrase(play, start));
        }
    }
}

static bool lies_in_wait(const Play *play, int trap, int against) {
    return piece_side(play->game, trap) != against && *trap_status(play, trap) == TRAP_HIDDEN;
}

void list_hidden_traps(const Play *play, int against, PieceList *traps) {
    SPAN_SELECT(*traps, trap, play->game->skirmish->traps, lies_in_wait(play, trap, against));
}

void traps_redact(Play *play, int side) {
    FOR_SPAN (trap, play->game->skirmish->traps) {
        if (lies_in_wait(play, trap, side)) {
            *place_of(play, trap) = OFF_TABLE;
        }
    }
}

static bool is_clear_of_men(const Play *play, int side, Point at, int storey) {
    (void)storey;
    EACH (man, side_troops(play->game, side)) {
        if (piece_is_in_play(play, *man) && points_within(point_of(play, *man), at, CLEAR_GROUND)) {
            return false;
        }
    }
    return true;
}

void traps_guess(Play *play, int side, const Mover *mover, Random *random) {
    FOR_SPAN (trap, play->game->skirmish->traps) {
        if (lies_in_wait(play, trap, side)) {
            guess_places(play, &(Guess){side, mover, .would_hide = is_clear_of_men},
                         ONE_PIECE(trap), random);
            place_of(play, trap)->from = OFF_TABLE.from;
        }
    }
}

void view_traps(View *view, const Play *play) {
    const Game *game = play->game;
    FOR_SPAN (trap, game->skirmish->traps) {
        TrapStatus status = *trap_status(play, trap);
        if (status == TRAP_HIDDEN && !view_is_for(view, piece_side(game, trap))) {
            continue;
        }
        Counter *counter = view_piece(view, play, trap, "trap");
        counter->miniature =
            (Miniature){MINIATURE_TRAP, .signs[SIGN_HIDDEN] = status == TRAP_HIDDEN};
        counter->out = status == TRAP_SPENT;
        const char *kind =
            catalog_name(&game->book.catalog, SPACE_TRAP_KIND, trap_kind(game, trap));
        view_stat(view, counter, "is", "%s", word_key(&view->arena, kind));
        view_mark(view, counter, "%s", status_words[status]);
    }
}

// Setting one off

static const Field sprung_fields[] = {
    FIELD(Sprung, trap, AS_NAME(SPACE_PIECE), .optional = true, .help = "the first, if any"),
    FIELD(Sprung, by, AS_NAME(SPACE_PIECE), .optional = true, .help = "who came to it first"),
};
static const Question springing = {"trap", RECORD_OF(Sprung, sprung_fields)};

static Sprung ask_sprung(Play *play, Pieces movers, Hazards traps, Sprung sprung) {
    if (traps.pieces.count == 0 || movers.count == 0) {
        return (Sprung){NONE, NONE};
    }
    ASK_TABLE(play, &springing, &sprung, "Did %s come within %s of a hidden trap? If so, which?",
              pieces_phrase(play, movers, "or"), spell_length(traps.reach).text);
    sprung.trap = accept_piece(play, sprung.trap, pieces_have(traps.pieces, sprung.trap));
    sprung.by = accept_piece(play, sprung.by, pieces_have(movers, sprung.by));
    sprung.by = sprung.trap == NONE ? NONE : sprung.by == NONE ? movers.at[0] : sprung.by;
    return sprung;
}

Sprung ask_trap_passed(Play *play, Pieces movers, Hazards traps) {
    Sprung first = {NONE, NONE};
    Length soonest = NO_LIMIT;
    for (int i = 0; i < movers.count && play_has_map(play); i++) {
        const Place *place = place_of(play, movers.at[i]);
        EACH (trap, traps.pieces) {
            Length met =
                segment_approach(place->from, place->at, point_of(play, *trap), traps.reach);
            if (met != NONE && met < soonest) {
                soonest = met;
                first = (Sprung){*trap, movers.at[i]};
            }
        }
    }
    return ask_sprung(play, movers, traps, first);
}

int ask_trap_met(Play *play, int mover, Hazards traps, int measured) {
    Sprung sprung = {play_has_map(play) ? measured : NONE, NONE};
    return ask_sprung(play, ONE_PIECE(mover), traps, sprung).trap;
}

void trap_reveal(Play *play, int trap) {
    *trap_status(play, trap) = TRAP_FOUND;
    play->discovered = true;
}

void trap_spend(Play *play, int trap) {
    *trap_status(play, trap) = TRAP_SPENT;
    play->discovered = true;
}

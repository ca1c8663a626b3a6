#include "trickster.h"

#include "base/hash.h"
#include "game/display.h"
#include "game/odds.h"
#include "skirmish/lines.h"
#include "skirmish/tactics.h"
#include "umpire/weights.h"

#include <stdio.h>
#include <stdlib.h>

const Trick tricks[] = {
    {"stand", {STAY, .fires = true}},
    {"rush", {TO_ENEMY, .fires = true, .charges = true}},
    {"hide", {AWAY}},
    {"gang", {TO_ENEMY, .fires = true, .gangs_up = true}},
    {"walk", {TO_AIMS, .fires = true}},
    {"grab", {TO_AIMS, .fires = true, .hurries = true}},
    {"late", {STAY, .fires = true}, NEAR_THE_END, {TO_AIMS, .fires = true, .hurries = true}},
    {"snipe", {STAY, .fires = true}, ONCE_AHEAD, {AWAY, .fires = true, .hurries = true}},
    {0},
};

const Trick *trick_called(const char *name) {
    const Trick *trick = tricks;
    while (trick->name && strcmp(trick->name, name) != 0) {
        trick++;
    }
    return trick->name ? trick : NULL;
}

// An order may fail on its dice, so it is tried again before it is taken to move nobody.
enum { TRIES = 3, CHANCES_KEPT = 4096 };

// One position to choose in: the game's own, or the one that follows some preparation.
typedef struct Prospect {
    Play play;    // with a guess at the secrets
    State *trial; // for trying its offers on
    Offers offers;
} Prospect;

// Exact odds are slow to work out.
typedef struct KeptChance {
    uint64_t key;
    int chance;
} KeptChance;

typedef struct Trickster {
    int side;
    Habit habit;
    Prospect now, next;
    KeptChance chances[CHANCES_KEPT];
} Trickster;

// Trying an offer

static VerbKind kind_of(const Play *play, const Action *action) {
    return play->game->book.set->verbs.at[action->verb].kind;
}

static bool is_aimed_at_enemy(const Play *play, const Action *action) {
    return action->target != NONE &&
           piece_side(play->game, action->target) == other_side(play->state->to_act);
}

// The dice are not the game's.
static Play try_out(const Play *play, State *trial, const Action *action, int attempt) {
    state_copy(play->game, trial, play->state);
    Play after = play_open(play->game, trial, (uint64_t)attempt, play->memo);
    if (offers_would_allow(&after, action)) {
        play_apply(&after, action);
    }
    return after;
}

static bool has_moved(const Play *before, const Play *after, int piece) {
    return place_is_on_table(place_of(before, piece)) &&
           place_is_on_table(place_of(after, piece)) &&
           !point_equal(point_of(before, piece), point_of(after, piece));
}

// Some rules keep objectives of their own, and then offer moves toward them.
static int first_site_offered(const Prospect *prospect) {
    EACH (offer, prospect->offers) {
        if (kind_of(&prospect->play, &offer->action) == KIND_MOVE &&
            offer->action.feature != NONE) {
            return offer->action.feature;
        }
    }
    return NONE;
}

// How far a piece at this point would be from where the course leads. `enemy` may be NONE.
static Length distance_to_go(const Prospect *prospect, Course course, int enemy, int piece,
                             Point at) {
    enum { WORTH_OF_HIDING = 12 * INCH };
    const Play *play = &prospect->play;
    int side = piece_side(play->game, piece);
    if (course == TO_AIMS) {
        Assignment assignment = assignment_of(play, ONE_PIECE(piece));
        int site =
            assignment.errand != ERRAND_NONE ? assignment.site : first_site_offered(prospect);
        if (site != NONE) {
            return feature_distance(feature_of(play->game, site), at);
        }
        if (assignment.errand != ERRAND_NONE) {
            return distance_between(at, assignment.goal);
        }
    }
    if (enemy == NONE || !place_is_on_table(place_of(play, enemy))) {
        enemy = map_nearest_enemy(play, side, point_of(play, piece));
    }
    if (course != AWAY) {
        return distance_between(at, enemy != NONE ? point_of(play, enemy)
                                                  : place_to_search(play, side));
    }
    if (enemy == NONE) {
        return piece_is_hidden(play, piece)
                   ? 0
                   : distance_between(at, home_point(play->game, side, at));
    }
    bool is_seen = !map_line(play, viewpoint_of(play, enemy), standing_at(at)).blocked;
    return (is_seen ? WORTH_OF_HIDING : 0) - distance_between(at, point_of(play, enemy));
}

// The ground that an order gains on a course, summed over all whom it moves.
static Length ground_gained(const Prospect *prospect, const Action *action, Course course) {
    const Play *play = &prospect->play;
    int enemy = kind_of(play, action) == KIND_ATTACK ? action->target : NONE;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        Play after = try_out(play, prospect->trial, action, attempt);
        Length gain = 0;
        bool has_effect = false;
        EACH (piece, side_troops(play->game, play->state->to_act)) {
            if (has_moved(play, &after, *piece)) {
                has_effect = true;
                gain += distance_to_go(prospect, course, enemy, *piece, point_of(play, *piece)) -
                        distance_to_go(prospect, course, enemy, *piece, point_of(&after, *piece));
            }
        }
        if (has_effect) {
            return gain;
        }
    }
    return 0;
}

// The first odds that a player is shown for it; or NONE.
static int chance_of(Trickster *trickster, const Play *play, const Offer *offer) {
    const OddsPhrase *phrase = display_of(play->game)->odds;
    while (phrase && phrase->procedure && phrase->procedure != offer->procedure) {
        phrase++;
    }
    if (!phrase || !phrase->procedure || !offer->procedure->input) {
        return NONE;
    }
    uint64_t key = hash_bytes(hash_string((uint64_t)play_edition(play), offer->procedure->name),
                              offer->input, offer->procedure->input->size);
    KeptChance *kept = &trickster->chances[key % CHANCES_KEPT];
    if (kept->key != key) {
        kept->key = key;
        kept->chance = odds_chance(offer->procedure, play_values(play), offer->input,
                                   phrase->result, phrase->low, phrase->high);
    }
    return kept->chance;
}

// Choosing

// The kinds of deed, from the last that a trick turns to. Within one, the greater worth is taken.
// A GAMBLE is an attack for which no odds are shown.
typedef enum Rank { NOTHING, PEER, GAMBLE, MOVE, SPOT, FIRE, CHARGE, HURRY, ERRAND } Rank;

typedef struct Deed {
    Rank rank;
    int64_t worth;
    Action action;
} Deed;

static bool is_better(Deed deed, Deed other) {
    return deed.worth > 0 &&
           (deed.rank != other.rank ? deed.rank > other.rank : deed.worth > other.worth);
}

// Spotting a man and attacking him are weighed alike.
static Deed weigh_aimed(Trickster *trickster, const Prospect *prospect, const Offer *offer,
                        Deed best) {
    enum { HOPELESS = CERTAIN / 100 };
    const Play *play = &prospect->play;
    const Action *action = &offer->action;
    Habit habit = trickster->habit;
    bool is_look = kind_of(play, action) == KIND_LOOK;
    int chance = chance_of(trickster, play, offer);
    if (chance != NONE && chance < HOPELESS) {
        return (Deed){NOTHING};
    }
    Deed deed = {is_look ? SPOT : chance != NONE ? FIRE : GAMBLE, max_int(chance, 1), *action};
    if (habit.gangs_up) {
        deed.worth += (int64_t)CERTAIN * (play->game->pieces.count - action->target);
    }
    if (!is_look && (habit.charges || is_better(deed, best)) &&
        ground_gained(prospect, action, TO_ENEMY) > 0) {
        deed.rank = habit.charges ? CHARGE : NOTHING;
    }
    return deed;
}

static Deed weigh(Trickster *trickster, const Prospect *prospect, const Offer *offer, Deed best) {
    const Play *play = &prospect->play;
    const SkirmishSetting *setting = play->game->skirmish;
    const Action *action = &offer->action;
    Habit habit = trickster->habit;
    VerbKind kind = kind_of(play, action);
    Rank of_moving = habit.hurries ? HURRY : MOVE;
    if (action->verb == setting->work_verb || action->verb == setting->depart_verb) {
        return (Deed){habit.course == TO_AIMS ? ERRAND : NOTHING, 1, *action};
    }
    if (kind == KIND_MOVE && habit.course != STAY && best.rank <= of_moving) {
        Length gain = ground_gained(prospect, action, habit.course);
        return (Deed){of_moving, gain >= INCH / 2 ? gain : 0, *action};
    }
    if (!habit.fires || kind == KIND_MOVE || kind == KIND_OTHER) {
        return (Deed){NOTHING};
    }
    if (is_aimed_at_enemy(play, action)) {
        return weigh_aimed(trickster, prospect, offer, best);
    }
    return (Deed){kind == KIND_LOOK ? PEER : NOTHING, 1, *action};
}

static Deed best_deed(Trickster *trickster, Prospect *prospect, Arena *arena) {
    offers_gather(&prospect->offers, &prospect->play, arena);
    Deed best = {NOTHING};
    EACH (offer, prospect->offers) {
        Deed deed = weigh(trickster, prospect, offer, best);
        best = deed.rank != NOTHING && is_better(deed, best) ? deed : best;
    }
    return best;
}

// Every rule set lists doing nothing last.
static Action doing_nothing(const Prospect *prospect) {
    const Offer *offer = &prospect->offers.at[prospect->offers.count - 1];
    while (offer > prospect->offers.at && kind_of(&prospect->play, &offer->action) != KIND_OTHER) {
        offer--;
    }
    return offer->action;
}

// An order, such as to load or to get up, after which there would be a shot or a move to make.
static Deed best_preparation(Trickster *trickster, Arena *arena) {
    const Play *play = &trickster->now.play;
    Prospect *next = &trickster->next;
    Action nothing = doing_nothing(&trickster->now);
    Deed best = {NOTHING};
    EACH (offer, trickster->now.offers) {
        if (kind_of(play, &offer->action) != KIND_OTHER || offer->action.verb == nothing.verb) {
            continue;
        }
        next->play = try_out(play, next->play.state, &offer->action, 0);
        State *after = next->play.state;
        if (after->over || after->turn != play->state->turn || after->actor != play->state->actor) {
            continue;
        }
        after->to_act = trickster->side; // as if the enemy did nothing in between
        Deed deed = best_deed(trickster, next, arena);
        deed.action = offer->action;
        best = is_better(deed, best) ? deed : best;
    }
    return best;
}

static bool is_chore(const Play *play, const Action *action) {
    return kind_of(play, action) == KIND_OTHER && offers_would_allow(play, action);
}

// With nothing of its own to do, it takes from the script any order that is no move or attack: to
// rally, say, or keep watch.
static Action chore(const Prospect *prospect) {
    const Play *play = &prospect->play;
    const RuleSet *set = play->game->book.set;
    Action action;
    EACH (piece, side_troops(play->game, play->state->to_act)) {
        if (set->script_piece && set->script_piece(play, *piece, &action) &&
            is_chore(play, &action)) {
            return action;
        }
    }
    action = set->script(play);
    return is_chore(play, &action) ? action : doing_nothing(prospect);
}

static bool is_cued(const Play *play, Cue cue) {
    const RuleSet *set = play->game->book.set;
    int side = play->state->to_act;
    return cue == ONCE_AHEAD
               ? set->casualties(play, other_side(side)) > set->casualties(play, side)
               : cue == NEAR_THE_END && 3 * play->state->turn > 2 * turn_limit(play->game);
}

static Action trick_choose(Trickster *trickster, const Trick *trick, const Play *play) {
    const RuleSet *set = play->game->book.set;
    Prospect *now = &trickster->now;
    state_copy(play->game, now->play.state, play->state);
    play_redact(&now->play, side_audience(trickster->side));
    if (set->guess) {
        set->guess(&now->play, trickster->side, &(Random){(uint64_t)play->state->step, FOR_GUESS});
    }
    trickster->habit = is_cued(&now->play, trick->cue) ? trick->later : trick->habit;

    Arena arena = {0};
    Deed deed = best_deed(trickster, now, &arena);
    if (deed.rank <= GAMBLE) {
        Deed preparation = best_preparation(trickster, &arena);
        deed = preparation.rank > GAMBLE ? preparation : deed;
    }
    Action action = deed.rank != NOTHING ? deed.action : chore(now);
    arena_free(&arena);
    return offers_would_allow(play, &action) ? action : doing_nothing(now);
}

// Matches

static void tell(Play *play, const Action *action) {
    Arena arena = {0};
    Text command = {0};
    Log log = {&arena, &play->game->book, play->game};
    action_spell(play->game->book.set->verbs, &play->game->book.catalog, action, &command);
    printf("%s> %s  %s\n", play->game->sides[play->state->to_act].name, text_string(&command),
           text_string(play->words));
    Play heard = *play;
    heard.words = NULL;
    play_listen(&heard, &log);
    play_apply(&heard, action);
    EACH (event, log.events) {
        printf("    %s\n", event->text);
    }
    text_free(&command);
    text_free(play->words);
    arena_free(&arena);
}

static void play_game(const Match *match, Trickster *trickster, Chooser *chooser, Play *play) {
    play_begin(play);
    while (!play->state->over) {
        Text reason = {0};
        play->words = match->is_told ? &reason : NULL;
        Action action = play->state->to_act != match->side
                            ? player_choose(match->opponent, play, chooser)
                        : match->trick ? trick_choose(trickster, match->trick, play)
                                       : player_choose(PLAYER_RANDOM, play, chooser);
        if (match->is_told) {
            tell(play, &action);
        } else {
            play_apply(play, &action);
        }
        play->words = NULL;
    }
}

static Prospect prospect_new(const Game *game, Arena *arena, void *memo) {
    return (Prospect){play_open(game, arena_zeroed(arena, 1, game->state_size), 0, memo),
                      arena_zeroed(arena, 1, game->state_size)};
}

double match_play(const Match *match) {
    const Game *game = match->game;
    Arena arena = {0};
    void *memo = arena_zeroed(&arena, 1, game->memo_size);
    State *state = arena_zeroed(&arena, 1, game->state_size);
    Trickster *trickster = ARENA_NEW(&arena, Trickster, 1);
    trickster->side = match->side;
    trickster->now = prospect_new(game, &arena, memo);
    trickster->next = prospect_new(game, &arena, memo);
    Chooser *chooser = chooser_new(game);
    chooser_use(chooser, weights_for(game, NULL));
    chooser->threads = 1;

    int halves = 0;
    for (int number = 1; number <= match->games; number++) {
        Play play = play_open(game, state, random_seed_for(1, (uint64_t)number), memo);
        play_game(match, trickster, chooser, &play);
        halves += state->winner == NONE ? 1 : state->winner == match->side ? 2 : 0;
    }
    chooser_free(chooser);
    offers_free(&trickster->now.offers);
    offers_free(&trickster->next.offers);
    arena_free(&arena);
    return halves / (2.0 * match->games);
}

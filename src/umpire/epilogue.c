#include "umpire/epilogue.h"

#include "game/display.h"
#include "game/story.h"
#include "game/table_source.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TURNING_POINTS = 4, MOST_SENTENCES = 3, GRAVE_CHANGE = 5 * WHOLE, THOUSANDTHS = 1000 };

typedef struct Review {
    Epilogue *epilogue;
    Arena *arena;
    Play play;
    int lead;
    int *lots; // of each entry on the roll, as the game is gone over
} Review;

static void call_roll(Epilogue *epilogue, Play play, Arena *arena) {
    const Story *story = play.game->book.set->story;
    for (int piece = 0; piece < play.game->pieces.count; piece++) {
        Text words = {0};
        play.words = &words;
        int lot = story->fate(&play, piece);
        if (lot != NONE) {
            LIST_ADD(arena, epilogue->roll,
                     (RollEntry){piece, story->unit ? story->unit(&play, piece) : NULL, lot,
                                 arena_string(arena, text_string(&words)), NONE});
        }
        text_free(&words);
    }
}

// In thousandths, for the first side.
static int lead_of(const Play *play) {
    const RuleSet *set = play->game->book.set;
    if (set->lead && play_has_map(play)) {
        return set->lead(play);
    }
    Arena arena = {0};
    Scoreboard board = {0};
    set->story->score(play, &board, &arena);
    int lead = 0;
    EACH (gauge, board.gauges) {
        lead += (gauge->side == 0 ? 1 : -1) * (int)(THOUSANDTHS * gauge->value / gauge->full);
    }
    arena_free(&arena);
    return lead;
}

static bool is_ledger(const Event *event) {
    return strcmp(event->kind, "ledger") == 0 && event->modifier != NONE;
}

static bool is_grave(const Game *game, const Event *event) {
    if (is_ledger(event)) {
        return abs(event->modifier) >= GRAVE_CHANGE;
    }
    return !event->label && strcmp(event->kind, "end") != 0 &&
           event_style(game, event).weight == WEIGHT_GRAVE;
}

static bool is_attack(const Game *game, const Event *event) {
    Show show = event_style(game, event).show;
    return show == SHOW_FIRE || show == SHOW_FIGHT || show == SHOW_APPEAR;
}

// The attack that led to it, and then the last of its grave events, which are the outcome.
static const char *word_events(const Game *game, Events events, int graves, Arena *arena) {
    Text text = {0};
    const Event *attack = NULL;
    const char *said = "";
    EACH (event, events) {
        attack = text.length == 0 && is_attack(game, event) ? event : attack;
        if (is_grave(game, event) && --graves < MOST_SENTENCES - (attack != NULL) &&
            strcmp(event->text, said) != 0) {
            text_add(&text, "%s", text.length == 0 && attack ? attack->text : "");
            text_separate(&text, " ");
            text_add(&text, "%s", said = event->text);
        }
    }
    return text_finish(&text, arena);
}

static int count_grave(const Game *game, Events events) {
    int graves = 0;
    EACH (event, events) {
        graves += is_grave(game, event);
    }
    return graves;
}

// The weightiest are kept, in the order in which they came.
static void consider(Review *review, TurningPoint point, Events events) {
    Epilogue *epilogue = review->epilogue;
    int graves = count_grave(epilogue->game, events);
    if (graves == 0 || point.turn == 0) {
        return;
    }
    point.weight += graves;
    point.text = word_events(epilogue->game, events, graves, review->arena);
    LIST_ADD(review->arena, epilogue->turning_points, point);
    if (epilogue->turning_points.count > MOST_TURNING_POINTS) {
        TurningPoint *least = epilogue->turning_points.at;
        EACH (kept, epilogue->turning_points) {
            least = kept->weight < least->weight ? kept : least;
        }
        TurningPoint *last = &epilogue->turning_points.at[--epilogue->turning_points.count];
        memmove(least, least + 1, sizeof *least * (size_t)(last - least));
    }
}

static void date_fates(Review *review, int turn) {
    const Story *story = review->play.game->book.set->story;
    for (int i = 0; i < review->epilogue->roll.count; i++) {
        RollEntry *entry = &review->epilogue->roll.at[i];
        int lot =
            entry->lot == LOT_FIT ? review->lots[i] : story->fate(&review->play, entry->piece);
        entry->turn = lot != review->lots[i] ? turn : entry->turn;
        review->lots[i] = lot;
    }
}

// Only steps in which something grave happened are looked at, so that a large game is quick.
static void review_steps(Review *review, const Journal *journal) {
    Text why = {0};
    for (int number = 0; number < journal->steps.count; number++) {
        const Step *step = &journal->steps.at[number];
        int turn = review->play.state->turn;
        step_redo(step, journal->game, review->play.state);
        // The steps may have come from a file, and only their sum was checked.
        if ((number > 0 && count_grave(journal->game, step->events) == 0) ||
            !play_validate(&review->play, &why)) {
            continue;
        }
        int swing = lead_of(&review->play) - review->lead;
        review->lead += swing;
        if (number > 0) {
            int side = swing == 0 ? NONE : swing < 0;
            consider(review, (TurningPoint){number, turn, side, abs(swing)}, step->events);
            date_fates(review, turn);
        }
    }
    text_free(&why);
}

static void date_casualty(Epilogue *epilogue, int piece, int day) {
    EACH (entry, epilogue->roll) {
        entry->turn = entry->piece == piece && entry->lot != LOT_FIT ? day : entry->turn;
    }
}

// One step may hold many days, so a diary is read a day at a time, and weighed by its ledger.
static void review_days(Review *review, const Journal *journal) {
    TurningPoint day = {.side = NONE};
    Events events = {0};
    for (int number = 0; number < journal->steps.count; number++) {
        EACH (event, journal->steps.at[number].events) {
            if (strcmp(event->kind, "turn") == 0) {
                consider(review, day, events);
                day = (TurningPoint){number, day.turn + 1, NONE};
                events.count = 0;
            } else if (is_ledger(event)) {
                day.weight += abs(event->modifier);
                day.step = number;
            } else if (strcmp(event->kind, "casualty") == 0) {
                date_casualty(review->epilogue, event->actor, day.turn);
            }
            LIST_ADD(review->arena, events, *event);
        }
    }
    consider(review, day, events);
}

Strings umpire_reveal_temperaments(const Umpire *umpire, Arena *arena) {
    const Journal *journal = &umpire->journal;
    const Game *game = journal->game;
    bool was_searched = game_can_be_searched(game) && !journal->real_table;
    Strings sentences = {0};
    for (int side = 0; journal->state->over && was_searched && side < SIDES; side++) {
        Player player = umpire_seating(umpire).players[side];
        if (player_temperament(player) == TEMPERAMENT_SECRET && game->sides[side].played) {
            Temperament drawn = temperament_drawn(player, journal->seed, side);
            LIST_ADD(arena, sentences,
                     arena_format(arena, "The temperament drawn in secret for %s was %s.",
                                  game->sides[side].name, temperament_names[drawn]));
        }
    }
    return sentences;
}

bool umpire_epilogue(const Umpire *umpire, Epilogue *epilogue, Arena *arena) {
    const Journal *journal = &umpire->journal;
    const Game *game = journal->game;
    if (!journal->state->over) {
        return false;
    }
    Play last = umpire_play(umpire);
    Scoreboard board = {0};
    game->book.set->story->score(&last, &board, arena);
    int winner = journal->state->winner;
    *epilogue = (Epilogue){
        game, winner,
        winner == NONE ? "A draw" : arena_format(arena, "Victory to %s", game->sides[winner].name),
        board.standing, umpire_reveal_temperaments(umpire, arena)};
    call_roll(epilogue, last, arena);

    State *state = arena_copy(arena, game->blank, game->state_size);
    Review review = {epilogue, arena, journal_play(journal, state, umpire->memo),
                     .lots = ARENA_NEW(arena, int, epilogue->roll.count)};
    (game->book.set->keeps_diary ? review_days : review_steps)(&review, journal);
    return true;
}

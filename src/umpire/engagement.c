#include "umpire/engagement.h"

#include "umpire/load.h"

#include <stdlib.h>

Game *battle_load(const Engagement *engagement, Faults *faults) {
    Arena arena = {0};
    const char *scenario = battle_scenario(engagement, &arena, faults);
    Game *game = scenario ? load_scenario_text("battle", scenario, NULL, faults) : NULL;
    arena_free(&arena);
    return game;
}

static Lot settle(Lot lot, const Engagement *engagement, Random *random) {
    return lot != LOT_DOWN                                    ? lot
           : random_below(random, engagement->killed_in) == 0 ? LOT_KILLED
                                                              : LOT_WOUNDED;
}

static void count_own(const Engagement *engagement, const Play *play, Random *random,
                      Report *report) {
    Lot lots[MOST_FIGURES];
    int fielded = play->game->book.set->roll_call(play, 0, lots);
    for (int i = 0; i < engagement->men.count; i++) {
        Lot lot = settle(i < fielded ? lots[i] : LOT_DOWN, engagement, random);
        Named *list = lot == LOT_KILLED    ? &report->killed
                      : lot == LOT_WOUNDED ? &report->wounded
                                           : &report->captured;
        if (lot != LOT_FIT) {
            list->at[list->count++] = engagement->men.at[i].piece;
        }
    }
}

// A unit that holds the field takes the guerrillas' wounded, and the weapons that lie there.
static void count_guerrillas(const Engagement *engagement, const Play *play, Random *random,
                             Report *report) {
    Lot lots[MOST_FIGURES];
    int count = play->game->book.set->roll_call(play, 1, lots);
    int down = 0;
    for (int i = 0; i < count; i++) {
        Lot lot = settle(lots[i], engagement, random);
        bool is_leader = i == 0 && engagement->has_leader;
        report->leaders_killed += lot == LOT_KILLED && is_leader;
        report->guerrillas_killed += lot == LOT_KILLED && !is_leader;
        report->prisoners += lot == LOT_CAPTURED || (lot == LOT_WOUNDED && report->won);
        down += lot != LOT_FIT;
    }
    report->weapons = report->won ? down : report->prisoners;
    report->heavy_weapons = report->won && 2 * down >= count ? engagement->heavy_weapons : 0;
}

// Rioters are civilians, so nothing is gained by one who falls, and the game is lost.
static void count_rioters(const Engagement *engagement, const Play *play, Random *random,
                          Report *report) {
    Lot lots[MOST_FIGURES];
    int count = play->game->book.set->roll_call(play, 1, lots);
    for (int i = 0; i < count; i++) {
        Lot lot = settle(lots[i], engagement, random);
        report->civilians += lot == LOT_KILLED;
        report->won &= lot != LOT_KILLED && lot != LOT_WOUNDED;
    }
}

// A unit that is driven off carries its casualties away, if it has a fit man left to do so.
static void leave_the_fallen(Report *report) {
    report->bodies_lost = report->killed.count;
    EACH (man, report->wounded) {
        report->captured.at[report->captured.count++] = *man;
    }
    report->wounded.count = 0;
}

Report battle_report(const Engagement *engagement, const Play *play) {
    Random random = {engagement->seed, FOR_SET_UP, .stream = 1};
    int winner = play->state->winner;
    Report report = {.won = winner == 0 || (winner == NONE && engagement->defends)};
    count_own(engagement, play, &random, &report);
    (engagement_is_riot(engagement) ? count_rioters : count_guerrillas)(engagement, play, &random,
                                                                        &report);
    if (!report.won && report.killed.count + report.wounded.count + report.captured.count ==
                           engagement->men.count) {
        leave_the_fallen(&report);
    }
    report.weapons_lost = report.captured.count + report.bodies_lost;
    for (int shot = 0; shot < engagement->civilians_near; shot++) {
        report.civilians += random_below(&random, engagement->civilian_in) == 0;
    }
    return report;
}

void battle_fight(const Engagement *engagement, Report *report) {
    Faults faults = {0};
    Game *game = battle_load(engagement, &faults);
    *report = (Report){0};
    // Mappings are checked at load. Should one still fail, the battle is a stand-off.
    if (game) {
        Play play =
            play_open(game, state_new(game), engagement->seed, memory_zeroed(1, game->memo_size));
        for (play_begin(&play); !play.state->over;) {
            Action action = game->book.set->script(&play);
            play_apply(&play, &action);
        }
        *report = battle_report(engagement, &play);
        free(play.state);
        free(play.memo);
    }
    game_free(game);
    faults_free(&faults);
}

#include "dice/exact/analyse.h"
#include "library/handover.h"
#include "report/odds/write.h"
#include "report/tally.h"

char *sandtable_simulate(const SandtableOptions *options, int games, int threads, char **error) {
    Faults faults = {0};
    Seating seating = {{PLAYER_SCRIPTED, PLAYER_SCRIPTED}};
    Game *game = options_load(options, &seating, &faults);
    char *json = NULL;
    if (games < 1 || games > MOST_GAMES || threads < 0 || threads > MOST_THREADS) {
        fault(&faults, "there must be from 1 to %d games, and from 0 to %d threads", MOST_GAMES,
              MOST_THREADS);
    } else if (seating.players[0] == PLAYER_HUMAN || seating.players[1] == PLAYER_HUMAN) {
        fault(&faults, "a simulation has no human players");
    } else if (game) {
        Simulation simulation = {
            game, {seating.players[0], seating.players[1]}, options->seed, games, threads};
        Tally tally = simulate(&simulation);
        json = hand_over_json(tally_to_json(&simulation, &tally));
    }
    game_free(game);
    hand_over_faults(&faults, error);
    return json;
}

char *sandtable_odds(const char *dice, char **error) {
    Faults faults = {0};
    OddsSheet sheet = {0};
    char *json = NULL;
    const Expression *expression = expression_parse(dice, &sheet.arena, &faults);
    if (expression && !cost_is_bearable(expression_forecast(expression).cost)) {
        fault(&faults, "the exact odds would take over a minute, or over a gigabyte of memory");
    } else if (expression) {
        Text text = {0};
        odds_add_expression(&sheet, dice, expression);
        odds_add_json(&sheet, (OddsStyle){0}, &text);
        json = hand_over_text(&text);
    }
    odds_sheet_free(&sheet);
    hand_over_faults(&faults, error);
    return json;
}

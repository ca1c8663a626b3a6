// How often the soldiers of `district` win each small game, under each rule set.
// Usage: bench_small_games [GAMES [PATH=VALUE]...]
#include "rules/campaign/district.h"
#include "umpire/engagement.h"
#include "umpire/load.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_PLATOON, SECOND_PLATOON }; // in Kessa, and at Camp Heron

// Each against a band of about the usual size.
static const struct Trial {
    const char *name;
    Contact contact;
} trials[] = {
    {"assault by 14, at `normal`", {BY_NIGHT_ASSAULT, .band.men = 14, .game = ASSAULT_GAME}},
    {"the same, at `red_alert`",
     {BY_NIGHT_ASSAULT, .band.men = 14, .game = ASSAULT_GAME, .alert = RED_ALERT}},
    {"assault by 28, at `normal`", {BY_NIGHT_ASSAULT, .band.men = 28, .game = ASSAULT_GAME}},
    {"the same, at `red_alert`",
     {BY_NIGHT_ASSAULT, .band.men = 28, .game = ASSAULT_GAME, .alert = RED_ALERT}},
    {"7 sappers, at `normal`", {BY_SAPPERS, .band.men = 7, .game = SAPPERS_GAME, .inside = 3}},
    {"the same, at `red_alert`",
     {BY_SAPPERS, .band.men = 7, .game = SAPPERS_GAME, .alert = RED_ALERT, .inside = 1}},
    {"a cell of 7", {BY_INTERCEPTION, .band.men = 7, .game = CELL_ATTACK_GAME}},
    {"2 saboteurs", {BY_INTERCEPTION, .band.men = 2, .game = SABOTAGE_GAME}},
    {"road ambush by 7", {BY_INTERCEPTION, .band.men = 7, .game = ROAD_AMBUSH_GAME}},
    {"grenade, with 2", {BY_INTERCEPTION, .band.men = 2, .game = GRENADE_GAME}},
    {"sniper", {BY_INTERCEPTION, .band.men = 1, .game = SNIPER_GAME}},
    {"bomb, with 2", {BY_INTERCEPTION, .band.men = 2, .game = BOMB_GAME}},
    {"riot of 12", {BY_RIOT, .band.men = 12, .game = RIOT_GAME}},
};

static void measure(const District *district, Contact contact, const Mapping *mapping, int games) {
    contact.unit = is_at_fire_base(&contact) ? SECOND_PLATOON : FIRST_PLATOON;
    contact.place = district->units[contact.unit].place;
    contact.band.kind = is_at_fire_base(&contact) ? REGULAR : LOCAL;
    contact.band.quality = AVERAGE;
    Engagement engagement;
    campaign_describe_battle(district, &contact, &engagement);
    engagement.mapping = mapping;
    int wins = 0;
    int lost = 0;
    for (int number = 1; number <= games; number++) {
        Report report;
        engagement.seed = random_seed_for(1, (uint64_t)number);
        battle_fight(&engagement, &report);
        wins += report.won;
        lost += report.killed.count + report.wounded.count + report.captured.count;
    }
    printf(" %.0f%% (%.1f) |", 100.0 * wins / games, (double)lost / games);
    fflush(stdout);
}

int main(int count, char **arguments) {
    int games = 200;
    Faults faults = {0};
    Changes changes = {
        .settings = {max_int(count - 2, 0), (const char **)arguments + min_int(count, 2)}};
    Game *game = load_scenario("district", &changes, &faults);
    if (!game || (count > 1 && (!parse_int(arguments[1], &games) || games < 1))) {
        fputs("Usage: bench_small_games [GAMES [PATH=VALUE]...]\n", stderr);
        return 2;
    }
    Play play = play_open(game, state_new(game), 1, NULL);
    play_begin(&play);
    District district = district_of(&play);
    printf("| won (soldiers lost) |");
    EACH (mapping, game->mappings) {
        printf(" `%s` |", mapping->name);
    }
    for (int i = 0; i < COUNT_OF(trials); i++) {
        printf("\n| %s |", trials[i].name);
        EACH (mapping, game->mappings) {
            measure(&district, trials[i].contact, mapping, games);
        }
    }
    puts("");
    free(play.state);
    game_free(game);
    return 0;
}

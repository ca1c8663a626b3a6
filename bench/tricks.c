// The share of the points that each cheap trick, and random play, takes from a player. A cell gives
// the mean of the two sides.
#include "trickster/trickster.h"
#include "umpire/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char usage[] =
    "Usage: bench_tricks [-g GAMES] [-p PLAYER] [-t TRICK] [-s] [-l] SCENARIO...\n"
    "  -g  games from each side (100)\n"
    "  -p  whom the tricks play against (scripted)\n"
    "  -t  only this trick\n"
    "  -s  give each side's share too\n"
    "  -l  print the log of every game\n";

typedef struct Request {
    Match match;
    const Trick *only;
    bool by_side;
} Request;

static bool is_wanted(const Request *request, const Trick *trick) {
    return !request->only || trick == request->only;
}

static void print_cell(const Request *request, const Trick *trick) {
    Match match = request->match;
    double shares[SIDES];
    match.trick = trick;
    for (match.side = 0; match.side < SIDES; match.side++) {
        shares[match.side] = 100 * match_play(&match);
    }
    printf(" %.0f", (shares[0] + shares[1]) / 2);
    if (request->by_side) {
        printf(" (%.0f, %.0f)", shares[0], shares[1]);
    }
    printf(" |");
}

static bool print_row(Request *request, const char *scenario) {
    Faults faults = {0};
    Game *game = load_scenario(scenario, NULL, &faults);
    bool is_playable = game && game->skirmish && game->sides[0].played && game->sides[1].played;
    if (is_playable) {
        request->match.game = game;
        printf("| `%s` |", scenario);
        for (const Trick *trick = tricks; trick->name; trick++) {
            if (is_wanted(request, trick)) {
                print_cell(request, trick);
            }
        }
        if (!request->only) {
            print_cell(request, NULL);
        }
        puts("");
        fflush(stdout);
    } else {
        fprintf(stderr, "%s %s.\n", scenario,
                game ? "is not a skirmish for two players"
                     : "does not load; `sandtable check` says why");
    }
    faults_free(&faults);
    game_free(game);
    return is_playable;
}

static void print_heading(const Request *request) {
    int columns = !request->only;
    printf("| scenario |");
    for (const Trick *trick = tricks; trick->name; trick++) {
        if (is_wanted(request, trick)) {
            printf(" %s |", trick->name);
            columns++;
        }
    }
    printf("%s\n|---|", request->only ? "" : " random |");
    while (columns-- > 0) {
        printf("--:|");
    }
    puts("");
}

static bool read_option(Request *request, int option) {
    Match *match = &request->match;
    switch (option) {
    case 'g':
        return parse_int(optarg, &match->games) && match->games > 0;
    case 'p':
        return player_parse(optarg, &match->opponent, NULL) && match->opponent != PLAYER_HUMAN;
    case 't':
        request->only = trick_called(optarg);
        return request->only != NULL;
    case 's':
        request->by_side = true;
        return true;
    case 'l':
        match->is_told = true;
        return true;
    default:
        return false;
    }
}

int main(int count, char **arguments) {
    Request request = {{.opponent = PLAYER_SCRIPTED, .games = 100}};
    bool is_understood = true;
    for (int option; is_understood && (option = getopt(count, arguments, "g:p:t:sl")) != -1;) {
        is_understood = read_option(&request, option);
    }
    if (!is_understood || optind == count) {
        fprintf(stderr, "%sThe tricks:", usage);
        for (const Trick *trick = tricks; trick->name; trick++) {
            fprintf(stderr, " %s", trick->name);
        }
        fputs("\n", stderr);
        return 2;
    }
    print_heading(&request);
    for (int i = optind; i < count; i++) {
        if (!print_row(&request, arguments[i])) {
            return 1;
        }
    }
    return 0;
}

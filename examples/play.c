// Plays a scenario through the library, always taking the last choice offered, and says who won.
//
//     cc play.c $(pkg-config --cflags --libs sandtable) -o play
//     ./play sangin-drill
#include <sandtable/sandtable.h>

#include <stdio.h>

static int give_up(char *error) {
    fprintf(stderr, "%s\n", error);
    sandtable_free(error);
    return 1;
}

int main(int count, char **arguments) {
    SandtableOptions options = SANDTABLE_OPTIONS(count > 1 ? arguments[1] : "sangin-drill");
    options.seed = 7;
    options.players[1] = "scripted"; // which answers at once; the usual opponent stops to think
    char *message;
    SandtableGame *game = sandtable_game_start(&options, &message);
    if (!game) {
        return give_up(message);
    }
    while (!sandtable_game_is_over(game)) {
        const char *command = sandtable_game_choice(game, sandtable_game_choice_count(game) - 1);
        printf("> %s\n", command);
        if (!sandtable_game_command(game, command, &message)) {
            sandtable_game_free(game);
            return give_up(message);
        }
        sandtable_free(message);
    }
    int winner = sandtable_game_winner(game);
    puts(winner == SANDTABLE_NOBODY ? "It is a draw." : winner == 0 ? "We won." : "We lost.");
    sandtable_game_free(game);
    return 0;
}

// The guesser, on a table that is bare but for two patches of rocks.
#include "skirmish/map.h"
#include "skirmish/secrets.h"
#include "support/umpiring.h"

enum { BLUE, EAST_ROCKS = 0, WEST_ROCKS, SEEDS = 40 };

static Sitting *set_out(void) {
    return sit_down("rules: sangin\ntable: {width: 96, depth: 48}\nterrain:\n"
                    "- {name: east, kind: rocks, at: [86, 10], radius: 4}\n"
                    "- {name: west, kind: rocks, at: [10, 10], radius: 4}\nsides:\n"
                    "- {name: Blue, edge: south, figures: [{name: A, at: [48, 46]}]}\n"
                    "- {name: Red, edge: north, figures: [{name: X, count: 4, at: [86, 10]}]}\n");
}

static Guess guess_for_blue(Sitting *game) {
    return (Guess){
        BLUE, mover_build(&game->game->table, &(MoverPlan){.climbs = INCH}, &game->arena), INCH};
}

static int guesses_in(Sitting *game, const Guess *guess, int feature) {
    int count = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        guess_places(&game->play, guess, ONE_PIECE(1), &(Random){seed, FOR_GUESS});
        count += is_near_feature(game->game, point_of(&game->play, 1), feature, INCH);
    }
    return count;
}

TEST(a_clue_draws_the_guesses_to_it) {
    Sitting *game = set_out();
    Guess guess = guess_for_blue(game);
    assert_true(guesses_in(game, &guess, WEST_ROCKS) < SEEDS / 3);
    guess.clues.at[guess.clues.count++] = WEST_ROCKS;
    assert_true(guesses_in(game, &guess, WEST_ROCKS) >= SEEDS / 2);
    stand_up(game);
}

static bool only_the_east_hides(const Play *play, int side, Point at, int storey) {
    (void)side, (void)storey;
    return is_near_feature(play->game, at, EAST_ROCKS, INCH);
}

TEST(a_group_is_put_together_where_all_of_it_would_be_hidden) {
    Sitting *game = set_out();
    Guess guess = guess_for_blue(game);
    guess.would_hide = only_the_east_hides;
    Pieces group = side_troops(game->game, other_side(BLUE));
    int hidden = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        guess_places(&game->play, &guess, group, &(Random){seed, FOR_GUESS});
        EACH (piece, group) {
            hidden += only_the_east_hides(&game->play, BLUE, point_of(&game->play, *piece), 0);
            assert_true(are_within(&game->play, *piece, group.at[0], 2 * INCH));
        }
    }
    assert_true(hidden >= SEEDS * group.count * 9 / 10);
    stand_up(game);
}

TEST(redacting_a_piece_blanks_its_own_records_and_no_others) {
    Sitting *game = set_out();
    redact_piece(&game->play, 1);
    assert_int_equal(field_of(game, "figures.2.body"), 0);
    assert_false(place_is_on_table(place_of(&game->play, 1)));
    assert_true(field_of(game, "figures.1.body") > 0 && field_of(game, "figures.3.body") > 0);
    assert_true(place_is_on_table(place_of(&game->play, 2)));
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clue_draws_the_guesses_to_it),
        cmocka_unit_test(a_group_is_put_together_where_all_of_it_would_be_hidden),
        cmocka_unit_test(redacting_a_piece_blanks_its_own_records_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// One number for how every shipped scenario plays. Tuning must leave it alone. A change to a rule,
// a script or a scenario will move it: put in the new one, and for a rule, raise its set's
// revision.
#include "base/hash.h"
#include "files/load.h"
#include "files/shipped.h"
#include "playtest/simulate.h"
#include "support/testing.h"

static const uint64_t SIGNATURE = 0xdc8bca4fe2c59859;

static uint64_t digest_of(const char *name, Player first, int games) {
    Faults faults = {0};
    Game *game = load_scenario(name, NULL, &faults);
    uint64_t digest = simulate(&(Simulation){game, {first, PLAYER_SCRIPTED}, 1, games}).digest;
    game_free(game);
    faults_free(&faults);
    return digest;
}

TEST(play_has_not_changed) {
    uint64_t signature = digest_of("sangin-drill", SEARCH_QUICK, 2);
    for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
        signature = hash_number(signature, digest_of(file->name, PLAYER_SCRIPTED, 3));
    }
    assert_int_equal(signature, SIGNATURE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_has_not_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

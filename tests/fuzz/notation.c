// A libFuzzer target: any text is refused with a caret, or else can be read, thrown and analysed.
#include "dice/exact/analyse.h"
#include "dice/notation/roll.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// The chances sum to 1, and the total that was thrown is among them.
static void check_odds(const Expression *term, int64_t thrown) {
    Distribution odds = expression_analyse(term);
    bool possible = false;
    for (int i = 0; i < odds.count; i++) {
        assert(mpz_sgn(odds.ways[i]) > 0);
        assert(odds.values[i] >= term->extent.low && odds.values[i] <= term->extent.high);
        mpz_sub(odds.out_of, odds.out_of, odds.ways[i]);
        possible |= odds.values[i] == thrown;
    }
    assert(possible && mpz_sgn(odds.out_of) == 0);
    distribution_free(&odds);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Arena arena = {0};
    Faults faults = {0};
    Text words = {0};
    const Expression *term =
        expression_parse(arena_substring(&arena, (const char *)bytes, size), &arena, &faults);
    if (term) {
        expression_read(term, &words);
        Dice dice = dice_seeded(size);
        int64_t total = expression_roll(term, &dice, &arena).total;
        if (expression_forecast(term).cost.seconds < 0.0005) {
            check_odds(term, total);
        }
    } else {
        faults_write(&faults, &words);
        assert(faults.errors == 1 && strchr(text_string(&words), '^'));
    }
    text_free(&words);
    faults_free(&faults);
    arena_free(&arena);
    return 0;
}

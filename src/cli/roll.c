#include "report/roll.h"

#include "cli/command.h"
#include "cli/screen.h"
#include "dice/typed.h"
#include "report/style.h"
#include "report/view_json.h"

#include <inttypes.h>

typedef struct Rolling {
    const Expression *expression;
    Arena *arena;
    Roll roll;
} Rolling;

static void roll(Dice *dice, void *context) {
    Rolling *rolling = context;
    rolling->roll = expression_roll(rolling->expression, dice, rolling->arena);
}

static void run(Call *call) {
    const char *text = words_join(&call->arena, call->words);
    Rolling rolling = {expression_parse(text, &call->arena, &call->faults), &call->arena};
    const char *faces = option_text(call, &faces_option);
    Dice dice = dice_seeded(option_seed(call));
    if (call->faults.errors > 0) {
        return;
    }
    if (!faces) {
        roll(&dice, &rolling);
    } else if (!typed_run(&dice, faces, roll, &rolling, &call->faults)) {
        return;
    }
    Text words = {0};
    expression_read(rolling.expression, &words);
    const char *reading = text_finish(&words, &call->arena);
    if (call->wants_json) {
        call->json = json_pack("{so ss sI so so}", "expression", string_to_json(text), "reading",
                               reading, "total", (json_int_t)rolling.roll.total, "pools",
                               roll_pools_to_json(&rolling.roll), "seed",
                               faces ? json_null() : seed_to_json(dice.seed));
        return;
    }
    add_wrapped(&call->out, arena_format(&call->arena, BOLD "%s" PLAIN ": %s", text, reading), 0, 2,
                screen_width());
    roll_write(&rolling.roll, screen_width(), &call->out);
    if (!faces && dice.lone_count > 0) {
        text_add(&call->out, DIM "Seed %" PRIu64 PLAIN "\n", dice.seed);
    }
}

const Command roll_command = {
    .name = "roll",
    .usage = "EXPRESSION",
    .summary = "Throw dice",
    .details = NOTATION_HELP "\nA die in brackets was dropped or thrown again, ! marks one that "
                             "exploded, and * one that passed.",
    .example = "roll 4d6dl1+2",
    .fewest_words = 1,
    .most_words = INT_MAX,
    .takes_negatives = true,
    .options = (const Option *const[]){&faces_option, &seed_option, NULL},
    .run = run,
};

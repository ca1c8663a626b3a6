#include "umpire/verify.h"

#include "cli/command.h"

static void report_difference(Call *call, const Journal *journal, Verification found) {
    const char *command = journal->steps.at[found.steps_alike].command;
    const char *verdict =
        found.other_rules
            ? arena_format(&call->arena,
                           "the save is not damaged, and can be played on, but it was made by "
                           "another revision of the %s rules",
                           journal->game->book.set->id)
            : "the save does not match its replay";
    fault_of_system(&call->faults, call->words.at[0], "%s; at step %d (%s), %s", verdict,
                    found.steps_alike, command ? command : "the opening", found.difference);
}

static void run(Call *call) {
    Umpire *umpire = umpire_resume(call->words.at[0], false, &call->faults);
    if (!umpire) {
        return;
    }
    Verification found = verify_journal(&umpire->journal, &call->arena);
    int steps = max_int(found.steps_alike - 1, 0);
    if (found.difference) {
        report_difference(call, &umpire->journal, found);
    } else {
        text_add(&call->out, "%s: the replay matches, through the opening and %d %s.\n",
                 word_tidy(&call->arena, call->words.at[0]), steps, plural(steps, "step", "steps"));
    }
    if (call->wants_json) {
        call->json = json_pack("{sb si sb}", "ok", !found.difference, "steps", steps, "other_rules",
                               found.other_rules);
    }
    umpire_free(umpire);
}

const Command verify_command = {
    .name = "verify",
    .usage = "SAVE",
    .summary = "Replay a saved game through the rules, and compare every step",
    .example = "verify raid.sandtable",
    .fewest_words = 1,
    .most_words = 1,
    .run = run,
};

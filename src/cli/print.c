#include "cli/command.h"
#include "report/battle_sheet.h"
#include "report/pages.h"
#include "umpire/load.h"

static const Option battle_option = {"battle", NULL,
                                     "only the sheet of a campaign's waiting battle"};

// A scenario is printed as it stands at its first decision.
static Umpire *open_game(Call *call) {
    const char *name = call->words.at[0];
    if (names_a_save(name)) {
        options_refuse_for_a_save(call, NULL);
        return umpire_resume(name, false, &call->faults);
    }
    Changes changes = option_changes(call);
    Game *game = load_scenario(name, &changes, &call->faults);
    if (!game) {
        return NULL;
    }
    Player second = game->sides[1].played ? PLAYER_HUMAN : PLAYER_SCRIPTED;
    return umpire_start(game, option_seed(call), (Seating){{PLAYER_HUMAN, second}});
}

static void run(Call *call) {
    Umpire *umpire = open_game(call);
    Audience viewers = umpire ? option_viewers(call, umpire) : EVERYONE;
    bool wants_battle = option_is_given(call, &battle_option);
    if (umpire && wants_battle && !has_battle_sheet(umpire)) {
        fault_at(&call->faults, (Origin){.file = "--battle"},
                 "no battle is waiting; give the save of a campaign that has stopped at a contact");
    }
    if (umpire && call->faults.errors == 0) {
        (wants_battle ? pages_for_battle : pages_to_print)(umpire, viewers, &call->out);
        call->json = call->wants_json ? json_pack("{ss}", "html", text_string(&call->out)) : NULL;
    }
    umpire_free(umpire);
}

const Command print_command = {
    .name = "print",
    .usage = "SCENARIO|SAVE",
    .summary = "Write pages to print: map, briefing, cards and quick reference",
    .details =
        "The pages are one HTML file, with no secrets unless --side asks for them. Give the "
        "same --seed to each copy of a scenario, so that they agree. For a campaign that has "
        "begun, they hold its tracks, roll and war diary, and the sheet of any battle that is "
        "waiting.",
    .example = "print village-search --side umpire --seed 7",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&viewer_option, &battle_option, &seed_option, &set_option,
                                       &house_option, NULL},
    .run = run,
};

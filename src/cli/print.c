#include "cli/command.h"
#include "files/load.h"
#include "report/diary.h"
#include "report/markup.h"
#include "report/sheets.h"

// A scenario is printed as it stands at its first decision.
static Umpire *open_game(Call *call) {
    const char *name = call->words.at[0];
    if (names_a_save(name)) {
        options_refuse_for_a_save(call, NULL);
        return umpire_resume(name, false, &call->faults);
    }
    Changes changes = option_changes(call);
    Game *game = load_scenario(name, &changes, &call->faults);
    return game ? umpire_start(game, option_seed(call), (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}})
                : NULL;
}

static void write_pages(const View *view, Text *out) {
    bool is_campaign = view->game->book.set->engagement != NULL;
    markup_begin_page(out, view->game->scenario->title);
    sheet_of_set_up(view, out);
    sheet_of_cards(view, out);
    if (is_campaign && view->header.step > 0) {
        diary_write(view, out);
    } else {
        sheet_of_rules(&view->game->book, out);
    }
    if (is_campaign) {
        sheet_of_result_form(out);
    }
    markup_end_page(out);
}

static void run(Call *call) {
    Umpire *umpire = open_game(call);
    Audience viewers = umpire ? option_viewers(call, umpire) : EVERYONE;
    if (umpire && call->faults.errors == 0) {
        View view;
        umpire_review(umpire, viewers, &view);
        write_pages(&view, &call->out);
        call->json = call->wants_json ? json_pack("{ss}", "html", text_string(&call->out)) : NULL;
        view_free(&view);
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
        "begun, they hold its tracks, roll and war diary.",
    .example = "print village-search --side umpire --seed 7",
    .fewest_words = 1,
    .most_words = 1,
    .options =
        (const Option *const[]){&viewer_option, &seed_option, &set_option, &house_option, NULL},
    .run = run,
};

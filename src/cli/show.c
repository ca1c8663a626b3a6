#include "cli/command.h"
#include "cli/screen.h"
#include "report/chances.h"
#include "report/honours.h"
#include "report/luck.h"
#include "report/pages.h"
#include "report/story.h"
#include "report/style.h"
#include "report/view_json.h"
#include "report/view_text.h"

#include <inttypes.h>

static const Option html_option = {"html", NULL,
                                   "print an after-action report, with maps, as one HTML page"};

static void write_review(const Umpire *umpire, const View *view, WinChances chances, Text *out) {
    int width = screen_width();
    briefing_write(view->game, view->viewers, width, out);
    text_add(out, "\n");
    events_write(view->events, width, out);
    text_add(out, "\n");
    epilogue_write(umpire, width, out);
    story_write(umpire, width, out);
    luck_write(view, out);
    chances_write(view->game, chances, out);
    position_write(view, width, screen_height(), out);
    text_add(out, "\n");
    prompt_write(view, width, out);
    if (view->viewers == UMPIRE_ONLY) {
        text_add(out, DIM "Seed %" PRIu64 PLAIN "\n", umpire->journal.seed);
    }
}

static void run(Call *call) {
    Umpire *umpire = umpire_resume(call->words.at[0], false, &call->faults);
    Audience viewers = umpire ? option_viewers(call, umpire) : EVERYONE;
    if (umpire && call->faults.errors == 0 && option_is_given(call, &html_option)) {
        pages_after_action(umpire, viewers, &call->out);
        call->json = call->wants_json ? json_pack("{ss}", "html", text_string(&call->out)) : NULL;
    } else if (umpire && call->faults.errors == 0) {
        View view;
        umpire_review(umpire_in_play(umpire), viewers, &view);
        WinChances chances = chances_of(&umpire->journal, &call->arena);
        if (!call->wants_json) {
            write_review(umpire, &view, chances, &call->out);
        } else {
            call->json = view_to_json(&view);
            json_object_set_new(call->json, "luck", luck_to_json(&view));
            json_object_set_new(call->json, "chances", chances_to_json(chances));
            json_object_set_new(call->json, "story", story_to_json(umpire));
            if (viewers == UMPIRE_ONLY) {
                json_object_set_new(call->json, "seed", seed_to_json(umpire->journal.seed));
            }
        }
        view_free(&view);
    }
    umpire_free(umpire);
}

const Command show_command = {
    .name = "show",
    .usage = "SAVE",
    .summary = "Show a saved game's log, luck and position",
    .details = "Until the game is over, it shows only what all of its human sides know.",
    .example = "show raid.sandtable --side umpire",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&viewer_option, &html_option, NULL},
    .run = run,
};

// What a person types during a game.
#include "umpire/steps.h"

#include <string.h>

const UmpireCommand umpire_commands[] = {
    {"undo", "undo", "take back your last command; free up to the last throw or discovery",
     umpire_undo},
    {"rewind", "rewind [COUNT]",
     "go back past throws too, with any opponent's consent; the log records it", umpire_rewind},
    {"redo", "redo", "put back what was taken back", umpire_redo},
    {"hint", "hint", "ask what the searching player would do", umpire_hint},
    {"auto", "auto [NAME|game]",
     "hand the script the rest of this turn, one figure or unit, or the whole game",
     umpire_hand_over},
    {"manual", "manual [NAME]", "take back what you handed to the script", umpire_resume_control},
    {"again", "again", "after a rewind: enter the next of the later entries as it was",
     umpire_again},
    {"skip", "skip", "or leave it out", umpire_skip},
    {"allow", "allow", "let the other player take back his command", umpire_allow},
    {"deny", "deny", "or do not", umpire_deny},
    {"cant", "cant", "at a real table: the script's order cannot be carried out", umpire_decline},
    {"play", "play [RULES]", "in a campaign: play the battle here", umpire_play_battle},
    {"force", "force [COMMAND]", "umpire: let a command stand, though it is against the rules"},
    {"activate", "activate NAME", "umpire: let someone act out of turn"},
    {"set", "set [NAME] FIELD=VALUE [NOTE]",
     "umpire: set a state, marker or score; `set NAME` lists them"},
    {NULL},
};

static bool answer_throw(Umpire *umpire, const char *line, Text *reply) {
    Journal *journal = &umpire->journal;
    Answers throws = {0};
    EACH (given, journal->pending.throws) {
        LIST_ADD(&journal->arena, throws, *given);
    }
    LIST_ADD(&journal->arena, throws, (Answer){.text = line, .typed = true});
    const char *misfit = umpire_attempt(umpire, (Known){throws, journal->pending.facts});
    if (misfit) {
        text_add(reply, "%s; an empty answer lets the program throw", misfit);
    }
    return !misfit;
}

// NULL if there is none.
static const char *command_of_choice(const Umpire *umpire, int number, Arena *arena, Text *reply) {
    View view;
    umpire_view_position(umpire, side_audience(umpire_side_to_answer(umpire)), &view);
    bool is_there = number >= 1 && number <= view.choices.count;
    const char *command =
        is_there ? arena_string(arena, view.choices.at[number - 1].command) : NULL;
    if (!is_there) {
        text_add(reply, "there is no such choice; they run from 1 to %d", view.choices.count);
    }
    view_free(&view);
    return command;
}

static bool act(Umpire *umpire, const char *line, Arena *scratch, Text *reply) {
    Play play = umpire_play(umpire);
    if (words_match(line, "force") && umpire->refused) {
        line = arena_format(scratch, "force %s", umpire->refused);
    }
    Order order;
    Verdict verdict = order_read(&play, line, &order, scratch, reply);
    umpire->refused =
        verdict == AGAINST_THE_RULES ? arena_string(&umpire->journal.arena, order.command) : NULL;
    if (verdict != ALLOWED) {
        text_add(reply, "%s", umpire->refused ? "; an umpire may `force` it" : "");
        return false;
    }
    umpire->just_prompted = true;
    Player player = umpire_awaits_script(umpire) ? PLAYER_SCRIPTED : PLAYER_HUMAN;
    const char *misfit = umpire_begin_step(umpire, &order, player, NULL, (Known){0});
    if (misfit) {
        text_add(reply, "%s", misfit);
    } else if (umpire->awaits_correction) {
        umpire->again.count -= umpire->again.count > 0;
        umpire->awaits_correction = false;
    }
    return !misfit;
}

static const UmpireCommand *command_called(const char *word) {
    const UmpireCommand *command = umpire_commands;
    while (command->name &&
           !words_match(words_match(word, "can't") ? "cant" : word, command->name)) {
        command++;
    }
    return command->name ? command : NULL;
}

bool umpire_is_override(const char *line) {
    Arena arena = {0};
    Strings words = {0};
    const UmpireCommand *command =
        words_split(&arena, line, &words) && words.count > 0 ? command_called(words.at[0]) : NULL;
    arena_free(&arena);
    return command && !command->run;
}

static bool carry_out(Umpire *umpire, const char *line, Arena *scratch, Text *reply) {
    int number;
    bool is_waiting = umpire->journal.waiting && umpire->rewind_asked == 0;
    if (!is_waiting && !umpire->journal.state->over && parse_int(line, &number)) {
        line = command_of_choice(umpire, number, scratch, reply);
    }
    Strings words = {0};
    const UmpireCommand *command = line && words_split(scratch, line, &words) && words.count > 0
                                       ? command_called(words.at[0])
                                       : NULL;
    if (line && umpire->rewind_asked > 0 &&
        (!command || (command->run != umpire_allow && command->run != umpire_deny))) {
        text_add(reply, "first `allow` the other player to go back, or `deny` it");
        return false;
    }
    if (command && command->run) {
        return command->run(umpire, words_join(scratch, (Strings){words.count - 1, words.at + 1}),
                            reply);
    }
    if (is_waiting) {
        return (umpire->ask.is_dice ? answer_throw : umpire_answer_fact)(umpire, line, reply);
    }
    return line && act(umpire, line, scratch, reply);
}

bool umpire_command(Umpire *umpire, const char *line, Text *reply, Faults *faults) {
    static const char spaces[] = " \t\r\n";
    Arena scratch = {0};
    line += strspn(line, spaces);
    size_t length = strlen(line);
    while (length > 0 && strchr(spaces, line[length - 1])) {
        length--;
    }
    umpire_in_play(umpire)->just_prompted = false;
    bool done =
        carry_out(umpire_in_play(umpire), arena_substring(&scratch, line, length), &scratch, reply);
    arena_free(&scratch);
    return done && umpire_save(umpire, faults);
}

// What a person types during a game.
#include "umpire/prepared.h"
#include "umpire/steps.h"

#include <string.h>

const UmpireCommand umpire_commands[] = {
    {"undo", "undo", "take back your own last command; free up to the last throw or discovery",
     umpire_undo},
    {"rewind", "rewind [COUNT]",
     "go back past throws too, with any opponent's consent; the log records it", umpire_rewind},
    {"correct", "correct [NUMBER ANSWER]",
     "at a real table: list what was typed, or put one throw or fact right", umpire_correct},
    {"redo", "redo", "put back what was taken back", umpire_redo},
    {"hint", "hint", "ask what the searching player would do", umpire_hint},
    {"auto", "auto [NAME|game]",
     "hand the script the rest of this turn, one figure or unit, or the whole game",
     umpire_hand_over},
    {"manual", "manual [NAME]", "take back what you handed to the script", umpire_resume_control},
    {"again", "again", "after a rewind: enter the next of the later entries as it was",
     umpire_again},
    {"skip", "skip [all]", "or leave it out", umpire_skip},
    {"allow", "allow", "let the other player take back his command", umpire_allow},
    {"deny", "deny", "or do not", umpire_deny},
    {"cant", "cant", "at a real table: the script's order cannot be carried out", umpire_decline},
    {"play", "play [RULES]", "in a campaign: play the battle here", umpire_play_battle},
    {"force", "force [COMMAND]", "umpire: let a command stand, though it is against the rules"},
    {"activate", "activate NAME", "umpire: let someone act out of turn"},
    {"set", "set [NAME] FIELD=VALUE [NOTE]",
     "umpire: set a state, marker or score, or say `set NAME rallies`; `set NAME` lists them"},
    {NULL},
};

static bool answer_throw(Umpire *umpire, const char *line, Text *reply) {
    const char *misfit = umpire_give_throw(umpire, line);
    if (misfit) {
        text_add(reply, "%s; an empty answer lets the program throw", misfit);
    }
    return !misfit;
}

// NULL if there is none.
static const char *command_of_choice(const Umpire *umpire, int number, Arena *arena, Text *reply) {
    View view;
    umpire_view_position(umpire, side_audience(umpire_side_to_answer(umpire)), &view);
    if (umpire->journal.game->book.set->as_player) {
        umpire_narrow_view(umpire, umpire->speaker.player, &view);
    }
    bool is_there = number >= 1 && number <= view.choices.count;
    const char *command =
        is_there ? arena_string(arena, view.choices.at[number - 1].command) : NULL;
    if (!is_there) {
        text_add(reply, "there is no such choice; they run from 1 to %d", view.choices.count);
    }
    view_free(&view);
    return command;
}

// The rules are told of the seats by the umpire alone, and a player orders only his own units.
static bool is_speakers_to_give(const Umpire *umpire, ParsedCommand *parsed, Arena *arena,
                                Text *reply) {
    const Game *game = umpire->journal.game;
    Action action = parsed->action;
    if (umpire_is_seat_action(umpire, &action)) {
        text_add(reply, "that follows from who is playing: use --player");
        return false;
    }
    if (!umpire_allows_player(umpire, umpire->speaker.player, &action, reply)) {
        return false;
    }
    if (action.verb != parsed->action.verb) {
        *parsed = command_for_action(game, &action, arena);
    }
    return true;
}

static bool act(Umpire *umpire, const char *line, Arena *scratch, Text *reply) {
    Play play = umpire_play(umpire);
    if (words_match(line, "force") && umpire->refused) {
        line = arena_format(scratch, "force %s", umpire->refused);
        umpire->speaker.units = IN_INCHES;
    }
    ParsedCommand parsed;
    Verdict verdict = command_parse_in(umpire->speaker.units, &play, line, &parsed, scratch, reply);
    umpire->refused =
        verdict == AGAINST_THE_RULES ? arena_string(&umpire->journal.arena, parsed.command) : NULL;
    if (verdict != ALLOWED) {
        text_add(reply, "%s", umpire->refused ? "; an umpire may `force` it" : "");
        return false;
    }
    bool is_action = parsed.kind == COMMAND_ACT || parsed.kind == COMMAND_FORCE;
    if (is_action && !is_speakers_to_give(umpire, &parsed, scratch, reply)) {
        return false;
    }
    if (is_action && umpire_play_in_place_of(umpire, &parsed.action, reply)) {
        return true;
    }
    umpire->just_prompted = true;
    Player player = umpire_awaits_script(umpire) ? PLAYER_SCRIPTED : PLAYER_HUMAN;
    const char *misfit = umpire_begin_step(umpire, &parsed, player, NULL, (GivenAnswers){0});
    if (misfit) {
        text_add(reply, "%s", misfit);
    } else if (umpire->journal.awaits_correction) {
        umpire_drop_entry(umpire, NULL);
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

static const UmpireCommand take_back = {"take back", .run = umpire_take_back};

bool umpire_hears_out_of_turn(const Umpire *umpire, int side, const char *line) {
    const Request *request = &umpire_in_play(umpire)->journal.request;
    return words_match(line, take_back.name) ||
           (words_match(line, "deny") && request->awaited && request->asker == side);
}

// Why one of a side's several players may not say this, or NULL. A battle is wholly his.
static const char *refusal_to_player(const Umpire *outermost, const UmpireCommand *command) {
    const char *player = umpire_in_play(outermost)->speaker.player;
    if (!player) {
        return NULL;
    }
    if (!umpire_concerns_player(outermost, player)) {
        return "that is for another player to decide";
    }
    if (command && !command->run) {
        return "only the umpire may do that";
    }
    if (!command || outermost->battle) {
        return NULL;
    }
    if (command->run == umpire_undo || command->run == umpire_take_back) {
        return umpire_last_step_is_by(outermost, player) ? NULL
                                                         : "you may take back only your own order, "
                                                           "and only until something else is done; "
                                                           "give a new order, or ask the umpire";
    }
    bool is_his = command->run == umpire_hint || command->run == umpire_play_battle ||
                  command->run == umpire_allow || command->run == umpire_deny;
    return is_his ? NULL : "that would affect the other players, so it is for the umpire";
}

static bool run_command(Umpire *outermost, const UmpireCommand *command, const char *argument,
                        Text *reply) {
    bool goes_back = command->run == umpire_undo || command->run == umpire_take_back ||
                     command->run == umpire_rewind;
    return goes_back && umpire_is_at_start_of_battle(outermost)
               ? umpire_leave_battle(outermost, command->run != umpire_undo, reply)
               : command->run(umpire_in_play(outermost), argument, reply);
}

static bool carry_out(Umpire *outermost, const char *line, Arena *scratch, Text *reply) {
    if (strlen(line) > LONGEST_LINE) {
        text_add(reply, "a line may have at most %d bytes", LONGEST_LINE);
        return false;
    }
    Umpire *umpire = umpire_in_play(outermost);
    const Journal *journal = &umpire->journal;
    int number;
    bool awaits_consent = journal->request.awaited;
    if ((awaits_consent || (!journal->waiting && !journal->state->over)) &&
        parse_int(line, &number)) {
        line = command_of_choice(umpire, number, scratch, reply);
        umpire->speaker.units = IN_INCHES;
    }
    if (!line) {
        return false;
    }
    Strings words = {0};
    const UmpireCommand *command = words_match(line, take_back.name) ? &take_back
                                   : words_split(scratch, line, &words) && words.count > 0
                                       ? command_called(words.at[0])
                                       : NULL;
    const char *refusal = refusal_to_player(outermost, command);
    if (refusal) {
        text_add(reply, "%s", refusal);
        return false;
    }
    if (awaits_consent &&
        (!command || (command->run != umpire_allow && command->run != umpire_deny))) {
        text_add(reply, "a request to go back is waiting: first `allow` it, or `deny` it");
        return false;
    }
    if (command && command->run) {
        Strings rest = words.count > 0 ? (Strings){words.count - 1, words.at + 1} : words;
        return run_command(outermost, command, words_join(scratch, rest), reply);
    }
    if (journal->waiting) {
        return (umpire->ask.is_dice ? answer_throw : umpire_answer_fact)(umpire, line, reply);
    }
    return act(umpire, line, scratch, reply);
}

Reply umpire_hear(Umpire *umpire, Speaker speaker, const char *line, Arena *arena, Faults *faults) {
    static const char spaces[] = " \t\r\n";
    line += strspn(line, spaces);
    size_t length = strlen(line);
    while (length > 0 && strchr(spaces, line[length - 1])) {
        length--;
    }
    Umpire *playing = umpire_in_play(umpire);
    Reply reply = {"", .audience = speaker.kind == SPEAKER_UMPIRE
                                       ? UMPIRE_ONLY
                                       : audience_of_side(playing->journal.game, speaker.side)};
    if (umpire->is_ahead_of_save && !umpire_reload(umpire, faults)) {
        return reply;
    }
    playing = umpire_in_play(umpire);
    // `force` alone must not repeat, or quote, what the other side was refused.
    playing->refused = playing->speaker.side == speaker.side ? playing->refused : NULL;
    playing->speaker = speaker;
    playing->just_prompted = false;
    Text words = {0};
    reply.accepted = carry_out(umpire, arena_substring(arena, line, length), arena, &words);
    if (reply.accepted) {
        umpire_play_prepared(umpire_in_play(umpire), &words);
    }
    reply.text = text_finish(&words, arena);
    // The name is the caller's, and a battle that was left has been freed.
    umpire->speaker.player = umpire_in_play(umpire)->speaker.player = NULL;
    if (reply.accepted) {
        chooser_drop_search(umpire_in_play(umpire)->chooser);
    }
    if (reply.accepted && !umpire_save(umpire, faults)) {
        reply = (Reply){""};
    }
    return reply;
}

bool umpire_command(Umpire *umpire, const char *line, Text *reply, Faults *faults) {
    Arena arena = {0};
    Speaker speaker = {SPEAKER_SHARING, umpire_side_to_answer(umpire)};
    Reply heard = umpire_hear(umpire, speaker, line, &arena, faults);
    text_add(reply, "%s", heard.text);
    arena_free(&arena);
    return heard.accepted;
}

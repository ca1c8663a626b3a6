// Who may go back, how far, and who must agree. Every answer here follows from what the speaker
// knows, so that a refusal tells him nothing.
#include "umpire/steps.h"

Audience umpire_speakers_view(const Umpire *umpire) {
    return umpire->speaker.kind == SPEAKER_UMPIRE ? UMPIRE_ONLY
                                                  : side_audience(umpire->speaker.side);
}

// People who share a device beside a real table can all see what is being corrected.
bool umpire_needs_consent(const Umpire *umpire) {
    return umpire_people(umpire) == EVERYONE &&
           (!umpire->journal.real_table || umpire->speaker.kind == SPEAKER_ALONE);
}

int umpire_command_before(const Umpire *umpire, Audience viewers, int end) {
    bool noticed = false;
    for (int number = end - 1; number > 0; number--) {
        const Step *step = journal_step(&umpire->journal, number);
        noticed |= step_is_noticed(step, viewers);
        if (step->prompted && noticed) {
            return number;
        }
        noticed &= !step->prompted;
    }
    return NONE;
}

int umpire_command_back(const Umpire *umpire, Audience viewers, int commands) {
    int number = journal_length(&umpire->journal);
    while (number != NONE && commands-- > 0) {
        number = umpire_command_before(umpire, viewers, number);
    }
    return number;
}

static int first_command(const Journal *journal) {
    int number = 1;
    while (!journal_step(journal, number)->prompted) {
        number++;
    }
    return number;
}

static bool is_speakers_own(const Umpire *umpire, const Step *step) {
    bool is_umpire = umpire->speaker.kind == SPEAKER_UMPIRE;
    return step->by_umpire == is_umpire &&
           (is_umpire || !umpire_needs_consent(umpire) || step->side == umpire->speaker.side);
}

// The umpire may take back anyone's, though not freely.
static int speakers_last_command(const Umpire *umpire) {
    int first;
    int commands = 0;
    do {
        first = umpire_command_back(umpire, umpire_speakers_view(umpire), ++commands);
    } while (first != NONE && umpire->speaker.kind != SPEAKER_UMPIRE &&
             !is_speakers_own(umpire, journal_step(&umpire->journal, first)));
    return first;
}

// Why the speaker cannot go back to before this step unrecorded, or NULL if he can.
static const char *why_not_free(const Umpire *umpire, int first) {
    const Journal *journal = &umpire->journal;
    Audience viewers = umpire_speakers_view(umpire);
    // Whether the other has given any secret orders yet is his secret too.
    bool has_passed = journal->game->keeps_secrets && umpire_needs_consent(umpire) &&
                      !umpire_asks(umpire, viewers);
    bool was_shown = false;
    for (int number = first; number < journal_length(journal); number++) {
        const Step *step = journal_step(journal, number);
        was_shown |= (step->revealing & (viewers ? viewers : EVERYONE)) != 0;
        has_passed |= step_is_noticed(step, viewers) && !is_speakers_own(umpire, step) &&
                      (step->prompted || (umpire_needs_consent(umpire) && viewers));
    }
    return was_shown    ? "dice have been thrown or something was discovered"
           : has_passed ? "someone else has had a turn since"
                        : NULL;
}

static bool takes_back_a_battle(const Journal *journal, int first) {
    bool does = false;
    for (int number = first; number < journal_length(journal); number++) {
        does |= journal_step(journal, number)->ends_battle;
    }
    return does;
}

// The speaker himself is asked only whether he means to lose a battle.
static bool ask_to_rewind(Umpire *umpire, int first, Text *reply) {
    Journal *journal = &umpire->journal;
    Audience awaited = umpire_needs_consent(umpire) ? EVERYONE & ~umpire_speakers_view(umpire) : 0;
    if (!awaited && takes_back_a_battle(journal, first)) {
        awaited = side_audience(umpire->speaker.side);
    }
    if (!awaited) {
        return umpire_rewind_to(umpire, first, reply);
    }
    journal->request =
        (Request){first, umpire_speakers_view(umpire) ? umpire->speaker.side : NONE, awaited};
    return true;
}

static bool take_back(Umpire *umpire, bool may_rewind, Text *reply) {
    Journal *journal = &umpire->journal;
    int first = speakers_last_command(umpire);
    if (first == NONE) {
        bool has_others = umpire_command_back(umpire, umpire_speakers_view(umpire), 1) != NONE;
        text_add(reply, "there is nothing %sto undo%s", has_others ? "of yours " : "",
                 has_others ? "; `rewind` goes back over the commands of others" : "");
        return false;
    }
    const char *cause = why_not_free(umpire, first);
    if ((cause && may_rewind) || takes_back_a_battle(journal, first)) {
        return ask_to_rewind(umpire, first, reply);
    }
    if (cause) {
        text_add(reply, "%s, so undo is not free; `rewind` %s", cause,
                 umpire_needs_consent(umpire) ? "asks the other player"
                                              : "goes back anyway, and the log records it");
        return false;
    }
    const char *command =
        umpire_quote_command(umpire, journal_step(journal, first), umpire_speakers_view(umpire));
    if (!umpire_go_back(umpire, first, reply)) {
        return false;
    }
    const Rulebook *book = &journal->game->book;
    Arena arena = {0};
    text_add(reply, "Taken back: %s",
             command_in_full(book->set->verbs, &book->catalog, command, &arena));
    arena_free(&arena);
    return true;
}

bool umpire_undo(Umpire *umpire, const char *argument, Text *reply) {
    if (*argument) {
        text_add(reply, "undo takes back one command, and needs nothing after it");
    }
    return !*argument && take_back(umpire, false, reply);
}

bool umpire_take_back(Umpire *umpire, const char *argument, Text *reply) {
    (void)argument;
    return take_back(umpire, true, reply);
}

bool umpire_rewind(Umpire *umpire, const char *argument, Text *reply) {
    int commands = 1;
    if (*argument && (!parse_int(argument, &commands) || commands < 1)) {
        text_add(reply, "say how many commands to take back, as in `rewind 3`");
        return false;
    }
    Audience viewers = umpire_speakers_view(umpire);
    int first = umpire_command_back(umpire, viewers, commands);
    // There may be more commands than he knows of, so he may ask for the very first.
    if (first == NONE && umpire->journal.game->keeps_secrets && umpire_needs_consent(umpire) &&
        viewers && umpire_command_back(umpire, viewers, 1) != NONE) {
        first = first_command(&umpire->journal);
    }
    if (first == NONE) {
        text_add(reply, "the game does not go back so far");
        return false;
    }
    return ask_to_rewind(umpire, first, reply);
}

static bool was_asked(const Umpire *umpire, const char *argument, Text *reply) {
    if (*argument || !umpire->journal.request.awaited) {
        text_add(reply, "nobody has asked to go back");
        return false;
    }
    return true;
}

// The umpire's seat speaks for either side, but not in answer to its own request.
static bool is_umpires_own_request(const Umpire *umpire, Audience viewers) {
    return viewers == UMPIRE_ONLY && umpire->journal.request.asker == NONE &&
           umpire_people(umpire) == EVERYONE;
}

bool umpire_allow(Umpire *umpire, const char *argument, Text *reply) {
    Request *request = &umpire->journal.request;
    if (!was_asked(umpire, argument, reply)) {
        return false;
    }
    if (is_umpires_own_request(umpire, umpire_speakers_view(umpire))) {
        text_add(reply, "that is for the sides to allow; `deny` withdraws your request");
        return false;
    }
    Audience awaited = request->awaited & ~side_audience(umpire->speaker.side);
    if (!awaited && !umpire_rewind_to(umpire, request->step, reply)) {
        return false;
    }
    request->awaited = awaited;
    return true;
}

bool umpire_deny(Umpire *umpire, const char *argument, Text *reply) {
    Request *request = &umpire->journal.request;
    if (!was_asked(umpire, argument, reply)) {
        return false;
    }
    if (umpire_needs_consent(umpire) || umpire->journal.real_table) {
        bool is_own = request->asker == umpire->speaker.side ||
                      is_umpires_own_request(umpire, umpire_speakers_view(umpire));
        news_announce(umpire, is_own ? "The request to go back is withdrawn."
                                     : "The request to go back is denied.");
    }
    request->awaited = 0;
    return true;
}

// No command is quoted, and only steps that the viewers know of are counted.
void umpire_ask_consent(const Umpire *umpire, View *view) {
    const Journal *journal = &umpire->journal;
    Request request = journal->request;
    if (umpire_people(umpire) != EVERYONE) {
        view->prompt = "That would take back a battle that was played here. Until another order is "
                       "given, `redo` brings its result back.";
        view_add_command(view, "allow", "Take the battle back");
        view_add_command(view, "deny", "Keep it");
        return;
    }
    if (is_umpires_own_request(umpire, view->viewers)) {
        view_add_command(view, "deny", "Withdraw the request");
        return;
    }
    int steps = journal_actions_noticed(journal, journal_length(journal), view->viewers) -
                journal_actions_noticed(journal, request.step, view->viewers);
    view->prompt = arena_format(
        &view->arena, "%s would like to go back%s.",
        request.asker == NONE ? "The umpire" : journal->game->sides[request.asker].name,
        steps > 0 ? arena_format(&view->arena, " %d %s", steps, plural(steps, "step", "steps"))
                  : " over something that you did not see");
    view_add_command(view, "allow", "Allow it");
    view_add_command(view, "deny", "Play on as things stand");
}

// A campaign's battle, played here as a game of its own, whose result goes back as a report.
#include "umpire/engagement.h"
#include "umpire/epilogue.h"
#include "umpire/facts.h"
#include "umpire/steps.h"

#include <string.h>

static bool find_engagement(const Umpire *umpire, Engagement *engagement) {
    const Journal *journal = &umpire->journal;
    const RuleSet *set = journal->game->book.set;
    Play play = umpire_play(umpire);
    return set->engagement && !journal->waiting && journal->steps.count > 0 &&
           set->engagement(&play, engagement);
}

static bool choose_mapping(const Umpire *umpire, Engagement *engagement, const char *name) {
    EACH (mapping, umpire->journal.game->mappings) {
        if (words_match(mapping->name, name)) {
            engagement->mapping = mapping;
            return true;
        }
    }
    return !*name;
}

void umpire_list_battles(const Umpire *umpire, View *view) {
    Engagement engagement;
    if (find_engagement(umpire, &engagement)) {
        EACH (mapping, umpire->journal.game->mappings) {
            view_add_command(view, arena_format(&view->arena, "play %s", mapping->name),
                             "Play it here, under %s", mapping->name);
        }
        view_add_command(view, REPORT_COMMAND, "Type in the result of a game played elsewhere");
    }
}

bool umpire_meets_a_person(const Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    Engagement engagement;
    return umpire_people(umpire) & side_audience(1) &&
           journal->state->turn >= journal->seats[1].scripted_until &&
           find_engagement(umpire, &engagement) && engagement.is_led_in_person;
}

bool umpire_play_battle(Umpire *umpire, const char *argument, Text *reply) {
    Engagement engagement;
    if (!find_engagement(umpire, &engagement)) {
        text_add(reply, "no battle is waiting");
        return false;
    }
    if (!choose_mapping(umpire, &engagement, argument)) {
        text_add(reply, "battles can be played under");
        EACH (mapping, umpire->journal.game->mappings) {
            text_add(reply, "%s %s", mapping > umpire->journal.game->mappings.at ? "," : "",
                     mapping->name);
        }
        return false;
    }
    Faults faults = {0};
    Game *game = battle_load(&engagement, &faults);
    if (game) {
        const Journal *journal = &umpire->journal;
        umpire->battle = umpire_start(game, engagement.seed, umpire_seating(umpire));
        Seat *seats = umpire->battle->journal.seats;
        seats[0].scripted_until =
            journal->state->turn < journal->seats[0].scripted_until ? INT_MAX : 0;
        bool has_delegated =
            umpire_people(umpire) & side_audience(1) && !umpire_meets_a_person(umpire);
        seats[1].scripted_until = has_delegated ? INT_MAX : 0;
    } else {
        faults_write(&faults, reply);
    }
    faults_free(&faults);
    return game != NULL;
}

bool umpire_play_in_place_of(Umpire *umpire, const Action *action, Text *reply) {
    const Game *game = umpire->journal.game;
    if (strcmp(game->book.set->verbs.at[action->verb].name, FIGHT_COMMAND) != 0 ||
        !umpire_meets_a_person(umpire) ||
        !umpire_play_battle(
            umpire, action->option == NONE ? "" : game->mappings.at[action->option].name, reply)) {
        return false;
    }
    umpire->battle->journal.seats[0].scripted_until = INT_MAX;
    return true;
}

bool umpire_keep_battle(Umpire *umpire, Faults *faults) {
    Umpire *battle = umpire->battle;
    battle->save = umpire->save ? save_begin_battle(umpire->save, &battle->journal, faults) : NULL;
    battle->steps_saved = battle->journal.steps.count;
    return battle->save || !umpire->save;
}

bool umpire_resume_battle(Umpire *umpire, Save *save, bool to_play, Faults *faults) {
    int errors = faults->errors;
    Umpire *battle = memory_zeroed(1, sizeof *battle);
    battle->save = save_open_battle(save, &battle->journal, faults);
    if (!battle->save) {
        umpire_free(battle);
        return faults->errors == errors;
    }
    if (!to_play) {
        save_close(battle->save);
        battle->save = NULL;
    }
    umpire->battle = battle;
    Engagement engagement;
    if (!find_engagement(umpire, &engagement) ||
        !choose_mapping(umpire, &engagement, battle->journal.game->book.set->id)) {
        return fault(faults,
                     "the save is damaged: it holds a battle that its campaign is not waiting for");
    }
    return umpire_prepare_loaded(battle, "its battle", faults);
}

static void drop_battle(Umpire *umpire) {
    umpire_free(umpire->battle);
    umpire->battle = NULL;
    if (umpire->save) {
        save_end_battle(umpire->save);
    }
}

bool umpire_is_at_start_of_battle(const Umpire *umpire) {
    return umpire->battle && umpire_command_back(umpire->battle, UMPIRE_ONLY, 1) == NONE;
}

bool umpire_leave_battle(Umpire *umpire, bool may_rewind, Text *reply) {
    const Journal *battle = &umpire->battle->journal;
    bool has_typed_dice = false;
    bool has_seen_dice = battle->notes.count > 0;
    for (int number = 0; number < journal_length(battle); number++) {
        const Step *step = journal_step(battle, number);
        EACH (thrown, step->throws) {
            has_typed_dice |= thrown->typed;
        }
        has_seen_dice |= number > 0 && (step->revealing & umpire_people(umpire));
    }
    if (has_typed_dice && !may_rewind) {
        text_add(reply, "dice have been thrown, so undo is not free; `rewind` leaves the battle "
                        "anyway, and the log records it");
        return false;
    }
    drop_battle(umpire);
    if (has_typed_dice || has_seen_dice) {
        news_announce(umpire, "The battle was begun here, and left after its first dice.");
    }
    text_add(reply, "You have left the battle, which is still to be fought.");
    return true;
}

// What the player has yet to read of the battle becomes the campaign's news. Pieces and places mean
// nothing there.
static void pass_on_news(Umpire *umpire) {
    Arena *arena = &umpire->journal.arena;
    Events unread = umpire_take_news(umpire, umpire_people(umpire), arena);
    EACH (event, unread) {
        int side = event->side;
        *event = event_of_kind(arena_string(arena, event->kind), arena_string(arena, event->text));
        event->side = side;
    }
    Strings temperaments = umpire_reveal_temperaments(umpire->battle, arena);
    EACH (sentence, temperaments) {
        LIST_ADD(arena, unread, event_of_kind("message", *sentence));
    }
    news_add_step(umpire, &(Step){.events = unread}, 0);
}

void umpire_conclude_battle(Umpire *umpire) {
    Journal *journal = &umpire->journal;
    Engagement engagement;
    find_engagement(umpire, &engagement);
    choose_mapping(umpire, &engagement, umpire->battle->journal.game->book.set->id);
    Play play = umpire_play(umpire->battle);
    Report report = battle_report(&engagement, &play);
    Answer fact = {
        REPORT_QUESTION,
        fact_to_json(&report_record, &report, &journal->game->book.catalog, &journal->arena), true};
    pass_on_news(umpire);
    drop_battle(umpire);
    umpire->speaker = (Speaker){0};
    umpire->just_prompted = true;
    int step = journal->steps.count;
    if (!umpire_begin_step(umpire, &(ParsedCommand){.command = REPORT_COMMAND},
                           umpire_seating(umpire).players[0], NULL,
                           (GivenAnswers){.facts = {1, &fact}})) {
        (journal->waiting ? &journal->pending : &journal->steps.at[step])->ends_battle = true;
    }
}

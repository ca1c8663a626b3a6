#include "game/failure.h"
#include "umpire/steps.h"
#include "umpire/weights.h"

#include <stdlib.h>

Play umpire_play(const Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    return journal_play(journal, journal->state, umpire->memo);
}

Seating umpire_seating(const Umpire *umpire) {
    Seating seating = {.asks_for_dice = umpire->journal.asks_for_dice,
                       .real_table = umpire->journal.real_table};
    for (int side = 0; side < SIDES; side++) {
        player_parse(umpire->journal.seats[side].player, &seating.players[side], NULL);
    }
    return seating;
}

Audience umpire_people(const Umpire *umpire) {
    Seating seating = umpire_seating(umpire);
    Audience people = 0;
    for (int side = 0; side < SIDES; side++) {
        bool is_human = seating.players[side] == PLAYER_HUMAN;
        people |=
            is_human && game_has_seat_for(umpire->journal.game, side) ? side_audience(side) : 0;
    }
    return people;
}

// A person throws for the computer's side too.
int umpire_side_to_answer_for(const Umpire *umpire, int side) {
    Audience people = umpire_people(umpire);
    if (side != NONE && (people & side_audience(side) || !people)) {
        return side;
    }
    return people == side_audience(1) ? 1 : 0;
}

int umpire_side_to_answer(const Umpire *umpire) {
    umpire = umpire_in_play(umpire);
    Audience awaited = umpire->journal.request.awaited;
    if (awaited) {
        return awaited & side_audience(0) ? 0 : 1;
    }
    const Journal *journal = &umpire->journal;
    return umpire_side_to_answer_for(umpire,
                                     journal->steps.count > 0 ? journal->state->to_act : NONE);
}

bool umpire_asks(const Umpire *umpire, Audience viewers) {
    return audience_includes(side_audience(umpire_side_to_answer(umpire)), viewers);
}

const char *umpire_attempt(Umpire *umpire, GivenAnswers given) {
    Journal *journal = &umpire->journal;
    Step step = journal->pending;
    Play play = umpire_play(umpire);
    ParsedCommand parsed;
    Text why = {0};
    if (step.command && !command_parse_saved(&play, step.command, &parsed, &journal->arena, &why)) {
        return text_finish(&why, &journal->arena);
    }
    text_free(&why);
    Attempt attempt = {journal->game,
                       journal->seed,
                       umpire->memo,
                       step.command ? &parsed : NULL,
                       given.throws,
                       journal->asks_for_dice,
                       given.facts,
                       journal->real_table,
                       umpire_people(umpire) & side_audience(umpire_side_to_answer(umpire)),
                       given.reused,
                       .occasion = umpire_step_for(umpire, EVERYONE)};
    Attempted attempted = attempt_step(&attempt, journal->state, &step, &journal->arena);
    if (attempted.progress == STEP_MISFIT) {
        return attempted.misfit;
    }
    step_mark_noticed(&step, &play);
    news_add_step(umpire, &step, umpire->pending_events_told);
    umpire->pending_events_told = step.events.count;
    journal->undone.count = 0;
    journal->waiting = attempted.progress == STEP_WAITING;
    journal->pending = step;
    if (!journal->waiting) {
        LIST_ADD(&journal->arena, journal->steps, step);
    }
    umpire->ask = attempted.ask;
    umpire->ask.side = umpire_side_to_answer(umpire);
    if (journal->waiting && umpire->ask.form) {
        umpire_prepare_ask(umpire);
    }
    return NULL;
}

const char *umpire_give_throw(Umpire *umpire, const char *faces) {
    Journal *journal = &umpire->journal;
    Answers throws = {0};
    EACH (given, journal->pending.throws) {
        LIST_ADD(&journal->arena, throws, *given);
    }
    LIST_ADD(&journal->arena, throws, (Answer){.text = faces, .typed = true});
    return umpire_attempt(umpire, (GivenAnswers){throws, journal->pending.facts});
}

static GivenAnswers answers_of(const Step *step) {
    return (GivenAnswers){step->throws, step->facts};
}

const char *umpire_begin_step(Umpire *umpire, const ParsedCommand *parsed, Player player,
                              const char *reason, GivenAnswers given) {
    Journal *journal = &umpire->journal;
    journal->pending =
        (Step){arena_string(&journal->arena, parsed->command),
               journal->state->to_act,
               arena_string(&journal->arena, spell_player(player).text),
               reason,
               umpire->just_prompted,
               .by_umpire = umpire->just_prompted && umpire->speaker.kind == SPEAKER_UMPIRE};
    umpire->just_prompted = false;
    umpire->pending_events_told = NONE;
    umpire->orders_declined = 0;
    umpire->same_for_all = NULL;
    return umpire_attempt(umpire, given);
}

static bool write_save(Umpire *umpire, Faults *faults) {
    if (umpire->save && !save_write(umpire->save, &umpire->journal, umpire->steps_saved, faults)) {
        return false;
    }
    umpire->steps_saved = umpire->journal.steps.count;
    return !umpire->battle || (umpire->battle->save ? write_save(umpire->battle, faults)
                                                    : umpire_keep_battle(umpire, faults));
}

bool umpire_save(Umpire *umpire, Faults *faults) {
    if (write_save(umpire, faults)) {
        return true;
    }
    umpire_reload(umpire, faults);
    return false;
}

static void allocate_scratch(Umpire *umpire) {
    const Game *game = umpire->journal.game;
    umpire->memo = arena_zeroed(&umpire->journal.arena, 1, game->memo_size);
    umpire->chooser = chooser_new(game);
}

static void seat(Journal *journal, Seating seating) {
    journal->asks_for_dice = seating.asks_for_dice;
    for (int side = 0; side < SIDES; side++) {
        journal->seats[side].player =
            arena_string(&journal->arena, spell_player(seating.players[side]).text);
    }
}

Umpire *umpire_start(Game *game, uint64_t seed, Seating seating) {
    Umpire *umpire = memory_zeroed(1, sizeof *umpire);
    journal_init(&umpire->journal, game, seed);
    umpire->journal.real_table = seating.real_table;
    allocate_scratch(umpire);
    seat(&umpire->journal, seating);
    umpire->journal.pending = (Step){.side = NONE};
    umpire_attempt(umpire, (GivenAnswers){0});
    umpire_tell_rules_of_seats(umpire);
    return umpire;
}

static const char *check_pending_command(const Umpire *umpire, Arena *arena) {
    const Journal *journal = &umpire->journal;
    Play play = umpire_play(umpire);
    ParsedCommand parsed;
    Text why = {0};
    bool allowed = !journal->pending.command || command_parse(&play, journal->pending.command,
                                                              &parsed, arena, &why) != IMPOSSIBLE;
    const char *cause = text_finish(&why, arena);
    return allowed ? NULL : *cause ? cause : "it is impossible";
}

bool umpire_prepare_loaded(Umpire *umpire, const char *path, Faults *faults) {
    Journal *journal = &umpire->journal;
    Origin origin = {.file = path};
    for (int side = 0; side < SIDES; side++) {
        Player player;
        if (!player_parse(journal->seats[side].player, &player, NULL)) {
            return fault_at(faults, origin, "the save has a player unknown here, '%s'",
                            word_tidy(&faults->arena, journal->seats[side].player));
        }
    }
    if (!load_battles(journal->game, faults)) {
        return false;
    }
    allocate_scratch(umpire);
    umpire->steps_saved = journal->steps.count;
    journal_mark_noticed(journal, umpire->memo);
    news_recap(umpire);
    if (!journal->waiting) {
        return true;
    }
    umpire->pending_events_told = NONE;
    const char *misfit = check_pending_command(umpire, &faults->arena);
    // If other rules code began that step, an answer that does not fit is asked for again.
    GivenAnswers given = answers_of(&journal->pending);
    given.reused = journal_has_other_rules(journal);
    misfit = misfit ? misfit : umpire_attempt(umpire, given);
    if (misfit && given.reused) {
        // The command itself cannot stand, so the step is begun again.
        journal->waiting = false;
        return journal->steps.count > 0 || !umpire_attempt(umpire, (GivenAnswers){0});
    }
    return !misfit ||
           fault_at(faults, origin, "the save is damaged: its unfinished step: %s", misfit);
}

Umpire *umpire_resume(const char *path, bool to_play, Faults *faults) {
    Umpire *umpire = memory_zeroed(1, sizeof *umpire);
    Save *save = save_open(path, to_play, &umpire->journal, faults);
    umpire->save = save;
    bool resumed = save && umpire_prepare_loaded(umpire, path, faults) &&
                   umpire_resume_battle(umpire, save, to_play, faults);
    if (!to_play) {
        save_close(save);
        umpire->save = NULL;
    }
    if (!resumed) {
        umpire_free(umpire);
        return NULL;
    }
    return umpire;
}

bool umpire_reload(Umpire *umpire, Faults *faults) {
    Umpire *saved = memory_zeroed(1, sizeof *saved);
    umpire->is_ahead_of_save = !save_reread(umpire->save, &saved->journal, faults) ||
                               !umpire_prepare_loaded(saved, "the save", faults) ||
                               !umpire_resume_battle(saved, umpire->save, true, faults);
    if (!umpire->is_ahead_of_save) {
        Umpire unsaved = *umpire;
        *umpire = *saved;
        umpire->save = unsaved.save;
        umpire->weights = unsaved.weights;
        *saved = unsaved;
        saved->save = NULL;
    }
    umpire_free(saved);
    return !umpire->is_ahead_of_save;
}

bool umpire_keep(Umpire *umpire, const char *path, Faults *faults) {
    if (umpire->battle) {
        save_close(umpire->battle->save);
        umpire->battle->save = NULL;
    }
    save_close(umpire->save);
    umpire->save = save_create(path, &umpire->journal, faults);
    umpire->steps_saved = umpire->journal.steps.count;
    return umpire->save && (!umpire->battle || umpire_keep_battle(umpire, faults));
}

void umpire_free(Umpire *umpire) {
    if (umpire) {
        umpire_free(umpire->battle);
        save_close(umpire->save);
        chooser_free(umpire->chooser);
        journal_free(&umpire->journal);
        free(umpire);
    }
}

bool umpire_reseat(Umpire *umpire, Seating seating, Faults *faults) {
    assert(umpire);
    for (Umpire *each = umpire; each; each = each->battle) {
        Journal *journal = &each->journal;
        Audience people = umpire_people(each);
        seat(journal, seating);
        chooser_drop_search(each->chooser);
        if (umpire_people(each) != people) {
            journal->request.awaited = 0;
        }
        if (journal->waiting) {
            umpire_attempt(each, answers_of(&journal->pending));
        }
    }
    return umpire_save(umpire, faults);
}

static bool choose_for_handed_over(const Journal *journal, const Play *play, Action *action) {
    const RuleSet *set = play->game->book.set;
    const State *state = play->state;
    for (int piece = 0; piece < play->game->pieces.count; piece++) {
        if (!journal->handed_over[piece] || piece_side(play->game, piece) != state->to_act) {
            continue;
        }
        if (state->actor != NONE || !set->script_piece) {
            *action = set->script(play);
            int actor = state->actor != NONE ? state->actor : action->actor;
            return actor != NONE && journal->handed_over[actor];
        }
        if (set->script_piece(play, piece, action)) {
            return true;
        }
    }
    return false;
}

static bool script_has_the_side(const Umpire *umpire) {
    const State *state = umpire->journal.state;
    return umpire_seating(umpire).players[state->to_act] != PLAYER_HUMAN ||
           state->turn < umpire->journal.seats[state->to_act].scripted_until;
}

bool umpire_leaves_it_to_the_script(const Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    int actor = journal->state->actor;
    return !journal->waiting && !journal->state->over &&
           (script_has_the_side(umpire) || (actor != NONE && journal->handed_over[actor]));
}

bool umpire_can_advance(const Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    if (umpire->battle) {
        const Journal *battle = &umpire->battle->journal;
        return (battle->state->over && !battle->request.awaited) ||
               umpire_can_advance(umpire->battle);
    }
    if (journal->waiting || journal->state->over || journal->real_table ||
        journal->request.awaited) {
        return false;
    }
    Play play = umpire_play(umpire);
    Action action;
    return umpire_seats_have_changed(umpire, &action) || script_has_the_side(umpire) ||
           choose_for_handed_over(journal, &play, &action);
}

Chooser *umpire_chooser_for(Umpire *umpire, Player player) {
    Chooser *chooser = umpire->chooser;
    if (player_searches(player) && !chooser->evaluation &&
        game_can_be_learned(umpire->journal.game)) {
        chooser_use(chooser, weights_for(umpire->journal.game, umpire->weights));
    }
    return chooser;
}

Search *umpire_search_for_step(Umpire *umpire) {
    Umpire *playing = umpire_in_play(umpire);
    Play play = umpire_play(playing);
    if (play.state->over || !umpire_can_advance(umpire)) {
        return NULL;
    }
    play.words = &(Text){0}; // asks for a reason, which is written when the search ends
    Player player = umpire_seating(playing).players[play.state->to_act];
    return player_search(player, &play, umpire_chooser_for(playing, player));
}

static bool take_computers_step(Umpire *umpire, Faults *faults) {
    if (umpire_tell_rules_of_seats(umpire)) {
        return true;
    }
    Journal *journal = &umpire->journal;
    const State *state = journal->state;
    Player player = umpire_seating(umpire).players[state->to_act];
    player = player == PLAYER_HUMAN ? PLAYER_SCRIPTED : player;
    Text reason = {0};
    // Nobody is kept waiting while a search plays a campaign's battle in which he has no part.
    bool searches_battles = player_searches(player) && !umpire_people(umpire);
    if ((searches_battles || umpire_meets_a_person(umpire)) &&
        umpire_play_battle(umpire, "", &reason)) {
        text_free(&reason);
        return true;
    }
    text_clear(&reason);
    Play play = umpire_play(umpire);
    play.words = &reason;
    Action action;
    rules_failure_clear();
    if (script_has_the_side(umpire)) {
        action = player_choose(player, &play, umpire_chooser_for(umpire, player));
    } else if (!choose_for_handed_over(journal, &play, &action)) {
        text_free(&reason);
        return false;
    }
    if (rules_failure()) {
        text_free(&reason);
        return report_rules_failure(faults);
    }
    ParsedCommand parsed = command_for_action(journal->game, &action, &journal->arena);
    const char *misfit = umpire_begin_step(
        umpire, &parsed, player,
        reason.length > 0 ? arena_string(&journal->arena, text_string(&reason)) : NULL,
        (GivenAnswers){0});
    text_free(&reason);
    if (misfit && !umpire_back_out(umpire, misfit)) {
        return fault_of_system(faults, NULL, "the computer's '%s' could not be played: %s",
                               parsed.command, misfit);
    }
    return true;
}

bool umpire_advance(Umpire *umpire, Faults *faults) {
    if (!umpire_can_advance(umpire)) {
        return false;
    }
    if (umpire->battle && umpire->battle->journal.state->over) {
        umpire_conclude_battle(umpire);
    } else if (!take_computers_step(umpire_in_play(umpire), faults)) {
        return false;
    }
    return umpire_save(umpire, faults);
}

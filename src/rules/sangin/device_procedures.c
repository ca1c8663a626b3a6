// Finding a hidden device, and making it safe.
#include "rules/sangin/procedure_fields.h"
#include "skirmish/traps.h"

// sangin.sweep

SweepResult sangin_sweep_test(const Values *rules, Dice *dice, const SweepInput *input) {
    const DeviceKind *kind = &rules->devices.kinds.at[input->device];
    SpotInput spot = {.running = input->running, .focus = input->focus, .skill = input->skill};
    int chance = sangin_spot_chance(rules, dice, &spot);
    chance += DICE_TERM(dice, kind->to_find, &kind->to_find, "%s", word_aloud(kind->name).text);
    chance += dice_modifier(dice, input->detector, &rules->devices.detector.find, "detector");
    bool found = dice_test(dice, "sweeping", chance);
    DICE_OUTCOME(dice, NULL, found ? "found" : "not found");
    return (SweepResult){chance, found};
}

static const char *vet_sweep(const void *values, const void *input) {
    return vet_focus(values, ((const SweepInput *)input)->focus);
}

static const Field sweep_input[] = {
    FIELD(SweepInput, device, AS_NAME(SPACE_TRAP_KIND), .fallback = "pressure_plate",
          .help = "what is hidden there"),
    FIELD(SweepInput, detector, AS_BOOL, .help = "he has a detector"),
    FIELD(SweepInput, running, AS_BOOL, .help = "he is running"),
    FOCUS_OF(SweepInput),
    FIELD(SweepInput, skill, AS_SKILL, .optional = true,
          .help = "a spotting skill other than the usual"),
};
static const Field sweep_result[] = {
    FIELD(SweepResult, chance, AS_ANY_INT, .help = "the percentile chance"),
    FIELD(SweepResult, found, AS_BOOL, .help = "he finds it"),
};
PROCEDURE(sangin_sweep_procedure, sangin_sweep_test, "sangin.sweep",
          "one try at finding a hidden device", "device=mine detector",
          RECORD_OF(SweepInput, sweep_input), RECORD_OF(SweepResult, sweep_result),
          .vet = vet_sweep);

// sangin.disarm

int sangin_disarm_chance(const Values *rules, Dice *dice, const DisarmInput *input) {
    int chance = sangin_wounded_skill(rules, dice, input->skill, input->wounded);
    return chance +
           dice_modifier(dice, input->detector, &rules->devices.detector.disarm, "detector");
}

DisarmResult sangin_disarm_test(const Values *rules, Dice *dice, const DisarmInput *input) {
    static const char *const words[] = {"made safe", "still live", "it goes off"};
    const int *mishap = &rules->devices.mishap;
    int chance = sangin_disarm_chance(rules, dice, input);
    if (chance >= *mishap) {
        (void)DICE_TERM(dice, *mishap - 1 - chance, mishap, "since %d always sets it off", *mishap);
    }
    const int tops[] = {clamp_int(chance, 0, *mishap - 1), *mishap - 1, INT_MAX};
    int band = dice_throw(dice, &(Throw){.label = "disarming",
                                         .handful = handful_of(1, 100),
                                         .bands = BANDS(tops),
                                         .goal = GOAL_AT_MOST,
                                         .target = tops[0]});
    DICE_OUTCOME(dice, band == DISARM_EXPLODES ? mishap : NULL, "%s", words[band]);
    return (DisarmResult){chance, (Disarming)band};
}

static const char *const disarming_words[] = {"safe", "failed", "explodes", NULL};
static const Field disarm_input[] = {
    FIELD(DisarmInput, skill, AS_SKILL, .help = "his heavy weapon skill"),
    FIELD(DisarmInput, detector, AS_BOOL,
          .help = "he has a detector, and the tools that go with it"),
    WOUNDED_OF(DisarmInput),
};
static const Field disarm_result[] = {
    FIELD(DisarmResult, chance, AS_ANY_INT, .help = "the percentile chance"),
    FIELD(DisarmResult, outcome, AS_WORD(disarming_words), .help = "what the d100 means"),
};
PROCEDURE(sangin_disarm_procedure, sangin_disarm_test, "sangin.disarm",
          "one try at making a device safe", "skill=45 detector",
          RECORD_OF(DisarmInput, disarm_input), RECORD_OF(DisarmResult, disarm_result));

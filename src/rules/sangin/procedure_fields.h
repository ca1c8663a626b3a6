// Inputs and results that several procedures have.
#pragma once

#include "rules/sangin/procedures.h"

extern const char *const sangin_strike_words[];
extern const char *const sangin_bearable_wounds[];

#define AS_SKILL AS_INT(0, 1000)
#define COVER_OF(Type)                                                  \
    FIELD(Type, cover, AS_WORD(sangin_cover_words), .fallback = "none", \
          .help = "the best cover on the line")
#define STOREYS_OF(Type)                                                       \
    FIELD(Type, storeys, AS_INT(-MOST_STOREYS, MOST_STOREYS), .fallback = "0", \
          .help = "above the target; negative for below")
#define FOCUS_OF(Type)                                         \
    FIELD(Type, focus, AS_INT(0, MOST_FOCUS), .fallback = "0", \
          .help = "action points of extra care")
#define WOUNDED_OF(Type)                                                      \
    FIELD(Type, wounded, AS_WORD(sangin_bearable_wounds), .fallback = "none", \
          .help = "his own wound")

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is the name of one
#define ARMOUR_OF(Type, member, key, whom)                                                    \
    FIELD_CALLED(key, Type, member.worn, AS_BOOL, .help = whom " wears body armour"),         \
        FIELD_CALLED(key "_kind", Type, member.kind, AS_NAME(SPACE_ARMOUR), .optional = true, \
                     .help = "or armour of another kind")
// NOLINTEND(bugprone-macro-parentheses)

#define SHOT_MODIFIERS                                                              \
    COVER_OF(ShotInput), STOREYS_OF(ShotInput),                                     \
        FIELD(ShotInput, target_running, AS_BOOL, .help = "the target is running"), \
        FIELD(ShotInput, running, AS_BOOL,                                          \
              .help = "the shooter is running, or began his activation so"),        \
        FOCUS_OF(ShotInput), WOUNDED_OF(ShotInput)

static inline const char *vet_focus(const Values *rules, int focus) {
    return focus > rules->focus.most ? "that is more focus than rules.focus.most allows" : NULL;
}

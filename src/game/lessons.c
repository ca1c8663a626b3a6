#include "game/lessons.h"

#include "game/scenario.h"

static const Field lesson_fields[] = {
    FIELD(Lesson, title, AS_TEXT, .help = "a few words to head it"),
    FIELD(Lesson, say, AS_TEXT, .help = "what the player is told"),
    FIELD(Lesson, after, AS_TEXT, .optional = true,
          .help = "it waits until he has been told of an event of this kind"),
    LIST_FIELD(Lesson, until, 20, AS_NAME(SPACE_VERB), .optional = true,
               .help = "it is shown whenever he is offered one of these orders, until he has given "
                       "one; with none, until his next order"),
    FIELD(Lesson, unit, AS_NAME(SPACE_UNIT), .optional = true,
          .help = "who is given the order, if he asks to have it done for him"),
};
const Record lesson_record = RECORD(Lesson, lesson_fields);
